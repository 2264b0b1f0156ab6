trojka_add_layer(document USES portable text)
