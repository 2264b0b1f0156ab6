add_library(trojka_portable INTERFACE)
target_include_directories(trojka_portable INTERFACE ${PROJECT_SOURCE_DIR}/src)

trojka_add_tests(message_test.cpp reader_test.cpp)
