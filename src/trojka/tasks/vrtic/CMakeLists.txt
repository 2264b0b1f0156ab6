add_library(trojka_vrtic STATIC
    draw.cpp explain.cpp families.cpp generate.cpp large.cpp shrink.cpp task.cpp vrtic.cpp
    writings.cpp tiling/dive.cpp tiling/divisibility.cpp tiling/lattice.cpp tiling/relaxation.cpp
    tiling/rounding.cpp)
target_link_libraries(trojka_vrtic PUBLIC trojka_core PRIVATE trojka::clp)
trojka_embed(trojka_vrtic trojka::vrtic::detail . samples/* submissions/* *.hpp tiling/*.hpp)

trojka_add_tests(check_test.cpp explain_test.cpp input_test.cpp large_test.cpp methods_test.cpp
    parts_test.cpp solve_test.cpp)
