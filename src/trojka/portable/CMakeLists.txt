add_library(trojka_portable INTERFACE)
target_include_directories(trojka_portable INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
trojka_install(trojka_portable bounds.hpp input_error.hpp message.hpp phrases.hpp verdict.hpp)

trojka_check_portable(programs
    programs/cms.hpp programs/dmoj.hpp programs/kattis.hpp programs/testlib.hpp programs/validator.hpp)

trojka_add_tests(message_test.cpp reader_test.cpp)
