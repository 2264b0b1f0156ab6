trojka_add_layer(portable)
