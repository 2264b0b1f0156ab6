add_library(trojka_vrtic STATIC
    families.cpp generate.cpp large.cpp task.cpp vrtic.cpp
    tiling/dive.cpp tiling/divisibility.cpp
    tiling/lattice.cpp tiling/relaxation.cpp tiling/rounding.cpp)
target_link_libraries(trojka_vrtic PUBLIC trojka_core PRIVATE trojka_clp)

trojka_add_tests(check_test.cpp input_test.cpp large_test.cpp methods_test.cpp parts_test.cpp
    solve_test.cpp)
