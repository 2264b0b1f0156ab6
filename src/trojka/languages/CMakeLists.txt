trojka_add_layer(languages USES portable os text sandbox)
