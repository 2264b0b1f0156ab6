trojka_add_layer(cli USES portable os fastio text files document task tasks sandbox languages judge
                 formats stress diagnose classroom report export LIBRARIES CLI11::CLI11)
trojka_split_into_units(trojka_cli "/(command_line).cpp$")
