trojka_add_layer(statement USES portable os text files document task sandbox languages judge
                 LIBRARIES cmark-gfm-extensions cmark-gfm gumbo nettle)
trojka_embed(trojka_statement trojka::statement statement *.tex)
