find_package(CLI11 REQUIRED)

# The manual page is written from the commands too.
add_library(trojka_cli STATIC
    arguments.cpp check.cpp command.cpp explain.cpp export.cpp gen.cpp grade.cpp judge.cpp
    judging.cpp printing.cpp signals.cpp solve.cpp statement.cpp status_line.cpp stress.cpp
    tests.cpp validate.cpp watch.cpp)
target_compile_definitions(trojka_cli INTERFACE TROJKA_VERSION="${PROJECT_VERSION}")
target_link_libraries(trojka_cli PUBLIC trojka::trojka trojka_export)

add_executable(trojka_command main.cpp)
set_target_properties(trojka_command PROPERTIES OUTPUT_NAME trojka)
target_link_libraries(trojka_command PRIVATE trojka_cli CLI11::CLI11)

if(TROJKA_LINKS_STATICALLY)
    target_link_options(trojka_command PRIVATE -static)
endif()

trojka_add_tests(check_test.cpp explain_test.cpp export_test.cpp gen_test.cpp grade_test.cpp
    judge_test.cpp solve_test.cpp stress_test.cpp trouble_test.cpp usage_test.cpp validate_test.cpp
    watch_test.cpp)
