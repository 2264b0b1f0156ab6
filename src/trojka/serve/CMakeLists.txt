# A lesson's database, queue, HTTP server and pages. They make a second executable, trojka-serve,
# which `trojka serve` starts. Neither this layer nor cli uses the other.
trojka_add_layer(serve USES portable os text files document task sandbox languages statement
                      judge formats stress diagnose submission classroom report
                 LIBRARIES microhttpd qrencode sqlite3 z)
trojka_embed(trojka_serve trojka::serve serve/page *.css *.js)
trojka_embed_templates(serve)
