trojka_add_layer(serve USES portable os text files document task sandbox languages statement
                      formats stress submission classroom report
                 LIBRARIES microhttpd sqlite3)
trojka_embed(trojka_serve trojka::serve serve/page *.css *.js)
trojka_embed_templates(serve)
