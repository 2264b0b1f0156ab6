add_library(trojka_hop STATIC generate.cpp hop.cpp task.cpp)
target_link_libraries(trojka_hop PUBLIC trojka_core)

trojka_add_tests(check_test.cpp input_test.cpp solve_test.cpp)
