trojka_add_layer(files USES os LIBRARIES minizip z)
