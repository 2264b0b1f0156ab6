trojka_add_layer(report USES text document task judge stress diagnose classroom LIBRARIES
                 nlohmann_json::nlohmann_json)
