add_library(trojka_vrtic STATIC task.cpp vrtic.cpp)
target_link_libraries(trojka_vrtic PUBLIC trojka_core)

trojka_add_tests(check_test.cpp input_test.cpp solve_test.cpp)
