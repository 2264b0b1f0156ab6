set(source ${PROJECT_SOURCE_DIR}/src/trojka)
find_package(GTest REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(trojka_test_support STATIC ${support} mutation/mutants.cpp mutation/trial.cpp)
set_target_properties(trojka_test_support PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(trojka_test_support PUBLIC .)
target_link_libraries(trojka_test_support PUBLIC trojka_cli GTest::gmock)
target_compile_definitions(trojka_test_support PUBLIC
    TROJKA_SOURCE_DIR="${PROJECT_SOURCE_DIR}" TROJKA_COMMAND="$<TARGET_FILE:trojka_command>")
target_compile_options(trojka_test_support PUBLIC -Og)
add_dependencies(trojka_test_support trojka_command)

add_executable(trojka_mutate EXCLUDE_FROM_ALL mutation/main.cpp)
target_link_libraries(trojka_mutate PRIVATE trojka_test_support)

# All tests go into one program: those here, and those in each tests/ folder of the source.
file(GLOB tests CONFIGURE_DEPENDS fuzz/targets*.cpp mutation/*_test.cpp ${source}/*/tests/*.cpp
                                  ${source}/tasks/*/tests/*.cpp)
add_executable(trojka_tests ${tests})
trojka_split_into_units(trojka_tests "/(classroom|cli|formats|hop|tenis|vrtic)/tests/")
target_link_libraries(trojka_tests PRIVATE trojka_test_support GTest::gmock_main)
add_dependencies(trojka_tests trojka_bundled trojka_server)
include(GoogleTest)
gtest_discover_tests(trojka_tests NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 900)
add_test(NAME VrticCertificates COMMAND python3 -B -m unittest test_certificate
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/python)
set_tests_properties(VrticCertificates PROPERTIES TIMEOUT 900
                     ENVIRONMENT TROJKA=$<TARGET_FILE:trojka_command>)

# judge/judge.cpp is offered the layer that it is in, and not the others that it includes.
add_test(NAME WrongInclude COMMAND ${CMAKE_COMMAND} -Dfiles=${source}/judge/judge.cpp -Dallowed=judge
         -P ${PROJECT_SOURCE_DIR}/cmake/layers.cmake)
set_tests_properties(WrongInclude PROPERTIES PASS_REGULAR_EXPRESSION "trojka/os/parallel.hpp")

# What is bundled for judges must compile as C++17, with only the portable layer and the tasks.
file(GLOB headers CONFIGURE_DEPENDS ${source}/portable/*.hpp ${source}/portable/programs/*.hpp
                                    ${source}/tasks/*/bundled/*.hpp)
list(TRANSFORM headers REPLACE ".+" "#include \"\\0\"\n")
string(JOIN "" includes ${headers})
file(CONFIGURE OUTPUT bundled.cpp CONTENT "${includes}")
add_library(trojka_bundled OBJECT ${CMAKE_CURRENT_BINARY_DIR}/bundled.cpp)
set_target_properties(trojka_bundled PROPERTIES CXX_STANDARD 17)
target_compile_options(trojka_bundled PRIVATE -pedantic-errors)
target_link_libraries(trojka_bundled PRIVATE trojka_portable)

if(TROJKA_FUZZER)
    add_executable(trojka_fuzzer fuzz/fuzzer.cpp fuzz/targets.cpp fuzz/targets_for_classes.cpp)
    target_include_directories(trojka_fuzzer PRIVATE .)
    target_link_libraries(trojka_fuzzer PRIVATE trojka_tasks trojka_formats trojka_classroom trojka_stress)
    target_link_options(trojka_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
