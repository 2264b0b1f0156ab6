trojka_add_layer(document USES portable text LIBRARIES cmark-gfm-extensions cmark-gfm)
