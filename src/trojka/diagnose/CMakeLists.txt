# Looks for why a program loses points.
trojka_add_layer(diagnose USES portable os text task languages judge)
