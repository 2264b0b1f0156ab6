# Reads a statement of any form into one tree, and writes it for a page, a terminal or a judge.
trojka_add_layer(statement USES portable os text files document task sandbox languages judge
                 LIBRARIES cmark-gfm-extensions cmark-gfm gumbo nettle)
trojka_embed(trojka_statement trojka::statement statement *.tex)
