trojka_add_layer(submission USES os text task sandbox judge diagnose
                 LIBRARIES nlohmann_json::nlohmann_json)
