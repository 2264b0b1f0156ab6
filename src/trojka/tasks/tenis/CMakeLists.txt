add_library(trojka_tenis STATIC
    draw.cpp explain.cpp generate.cpp shrink.cpp task.cpp tenis.cpp tuned.cpp writings.cpp)
target_link_libraries(trojka_tenis PUBLIC trojka_core)
trojka_embed(trojka_tenis trojka::tenis::detail . samples/* submissions/* *.hpp)

trojka_add_tests(check_test.cpp explain_test.cpp input_test.cpp solve_test.cpp)
