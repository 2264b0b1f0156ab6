find_package(Threads REQUIRED)
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)

add_library(trojka_io STATIC
    block_source.cpp engine.cpp input_file.cpp kernels.cpp memory.cpp number_line.cpp
    output_file.cpp streams.cpp)
target_compile_features(trojka_io PUBLIC cxx_std_20)
target_include_directories(trojka_io SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})
target_link_libraries(trojka_io PUBLIC trojka_portable Threads::Threads)
trojka_install(trojka_io)

trojka_add_tests(engine_test.cpp output_file_test.cpp pipeline_test.cpp)
