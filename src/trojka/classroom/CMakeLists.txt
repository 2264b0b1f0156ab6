trojka_add_layer(classroom USES portable os text files task sandbox languages judge submission)
