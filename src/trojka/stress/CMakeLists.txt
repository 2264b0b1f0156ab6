trojka_add_layer(stress USES portable os fastio task judge)
