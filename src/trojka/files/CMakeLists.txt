trojka_add_layer(files USES portable os LIBRARIES minizip z)
