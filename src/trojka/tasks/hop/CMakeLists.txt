add_library(trojka_hop STATIC
    draw.cpp explain.cpp generate.cpp hop.cpp shrink.cpp task.cpp writings.cpp)
target_link_libraries(trojka_hop PUBLIC trojka_core)
trojka_embed(trojka_hop trojka::hop::detail . samples/* submissions/* *.hpp)

trojka_add_tests(check_test.cpp explain_test.cpp input_test.cpp solve_test.cpp)
