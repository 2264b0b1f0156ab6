trojka_add_layer(diagnose USES portable os text languages judge)
