trojka_add_layer(judge USES portable os fastio text document task sandbox languages)
