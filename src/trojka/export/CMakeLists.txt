trojka_add_layer(export USES portable os text files document task LIBRARIES yaml-cpp)
trojka_embed(trojka_export trojka::exporter portable *.hpp programs/*.hpp)
