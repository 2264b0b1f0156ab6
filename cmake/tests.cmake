# All tests go into one program, trojka_tests. Each folder adds its own with trojka_add_tests.
if(TROJKA_TESTS)
    find_package(GTest REQUIRED)
    add_executable(trojka_tests
        tests/fuzz/targets.cpp tests/fuzz/targets_test.cpp tests/support/command.cpp
        tests/support/files.cpp tests/support/judging.cpp tests/support/text_tasks.cpp)
    target_include_directories(trojka_tests PRIVATE tests)
    target_link_libraries(trojka_tests PRIVATE trojka::trojka trojka_export GTest::gmock_main)
    target_compile_definitions(trojka_tests PRIVATE
        TROJKA_SOURCE_DIR="${PROJECT_SOURCE_DIR}" TROJKA_COMMAND="$<TARGET_FILE:trojka_command>")
    add_dependencies(trojka_tests trojka_command)
    enable_testing()
    add_test(NAME trojka_tests COMMAND trojka_tests)
endif()

if(TROJKA_FUZZER)
    add_executable(trojka_fuzzer tests/fuzz/fuzzer.cpp tests/fuzz/targets.cpp)
    target_include_directories(trojka_fuzzer PRIVATE tests)
    target_link_libraries(trojka_fuzzer PRIVATE trojka::trojka trojka_judge)
    target_link_options(trojka_fuzzer PRIVATE -fsanitize=fuzzer)
endif()

# Adds the named files, which are in the calling folder's tests/.
function(trojka_add_tests)
    if(TROJKA_TESTS)
        list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/tests/)
        target_sources(trojka_tests PRIVATE ${ARGN})
    endif()
endfunction()

# Proves that headers need only C++17 and the standard library, as code for judges must.
function(trojka_check_portable name)
    if(TROJKA_TESTS)
        set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}_portable.cpp)
        foreach(header IN LISTS ARGN)
            string(APPEND includes "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${header}\"\n")
        endforeach()
        file(CONFIGURE OUTPUT ${source} CONTENT "${includes}")
        add_library(${name}_portable OBJECT ${source})
        set_target_properties(${name}_portable PROPERTIES CXX_STANDARD 17)
        target_compile_options(${name}_portable PRIVATE -pedantic-errors)
        target_link_libraries(${name}_portable PRIVATE trojka_portable)
    endif()
endfunction()
