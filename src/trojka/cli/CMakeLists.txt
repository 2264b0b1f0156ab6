find_package(CLI11 REQUIRED)

add_executable(trojka_command
    arguments.cpp check.cpp explain.cpp export.cpp gen.cpp grade.cpp judge.cpp judging.cpp main.cpp
    printing.cpp search_watch.cpp signals.cpp solve.cpp statement.cpp status_line.cpp stress.cpp
    tests.cpp validate.cpp)
set_target_properties(trojka_command PROPERTIES OUTPUT_NAME trojka)
target_compile_definitions(trojka_command PRIVATE TROJKA_VERSION="${PROJECT_VERSION}")
target_link_libraries(trojka_command PRIVATE trojka::trojka trojka_export CLI11::CLI11)

if(TROJKA_LINKS_STATICALLY)
    target_link_options(trojka_command PRIVATE -static)
endif()

trojka_add_tests(check_test.cpp explain_test.cpp export_test.cpp gen_test.cpp grade_test.cpp
    judge_test.cpp search_watch_test.cpp solve_test.cpp stress_test.cpp usage_test.cpp validate_test.cpp)
