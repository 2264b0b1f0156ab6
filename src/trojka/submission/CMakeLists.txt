# The one way to judge a submission, its result, and the stored form of that result.
trojka_add_layer(submission USES os text task sandbox judge diagnose
                 LIBRARIES nlohmann_json::nlohmann_json)
