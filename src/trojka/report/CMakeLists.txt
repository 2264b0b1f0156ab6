add_library(trojka_report STATIC
    csv.cpp html.cpp json.cpp latex.cpp markdown.cpp markup.cpp names.cpp page.cpp summary.cpp
    svg.cpp table.cpp terminal.cpp)
target_link_libraries(trojka_report PUBLIC trojka_stress nlohmann_json::nlohmann_json)

trojka_add_tests(writing_test.cpp)
