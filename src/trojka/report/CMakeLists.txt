add_library(trojka_report STATIC csv.cpp json.cpp names.cpp table.cpp terminal.cpp)
target_link_libraries(trojka_report PUBLIC trojka_judge nlohmann_json::nlohmann_json)
