cmake_minimum_required(VERSION 3.22)
project(trojka VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Solves and checks the COCI tasks Vrtić, Tenis and Hop")

option(TROJKA_COMMAND "Build the trojka command" ${PROJECT_IS_TOP_LEVEL})
option(TROJKA_INSTALL "Give cmake --install and CPack their rules" ${PROJECT_IS_TOP_LEVEL})
option(TROJKA_TESTS "Build the tests" OFF)
option(TROJKA_FUZZER "Build the fuzzer, which needs Clang" OFF)
option(TROJKA_STATIC "Link the command statically, which halves its start-up time" OFF)
option(TROJKA_WERROR "Treat warnings as errors" OFF)

# The only list of built-in tasks. Each name is a folder of src/trojka/tasks.
set(TROJKA_BUILT_IN_TASKS vrtic tenis hop)

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE)
        set(CMAKE_BUILD_TYPE Release)
    endif()
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
                    -Wold-style-cast -Wnon-virtual-dtor $<$<BOOL:${TROJKA_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12")
    add_compile_options(-Wno-restrict) # false alarms on joining strings: GCC bug 105329
endif()

add_compile_definitions(TROJKA_VERSION="${PROJECT_VERSION}")

include(cmake/clp.cmake)
include(cmake/embed.cmake)
include(cmake/layers.cmake)
include(cmake/messages.cmake)
add_subdirectory(src/trojka)
if(TROJKA_INSTALL)
    add_subdirectory(packaging)
endif()
if(TROJKA_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(TROJKA_COMMAND AND PROJECT_IS_TOP_LEVEL)
    add_subdirectory(bench)
endif()
