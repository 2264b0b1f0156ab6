# A file for each command. A command describes its parameters as data, which also gives the manual
# page.
trojka_add_layer(cli USES portable os fastio text files document task tasks sandbox judge statement
                      formats stress submission classroom report
                 LIBRARIES CLI11::CLI11)
trojka_split_into_units(trojka_cli "/(command_line).cpp$")
trojka_embed(trojka_cli trojka::cli cli/new_task * submissions/*)
