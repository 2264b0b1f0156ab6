add_library(trojka_stress STATIC inputs.cpp prober.cpp replay.cpp stress.cpp)
target_link_libraries(trojka_stress PUBLIC trojka_judge)

trojka_add_tests(stress_test.cpp)
