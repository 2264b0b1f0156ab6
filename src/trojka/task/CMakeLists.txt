trojka_add_layer(task USES portable os text document)
