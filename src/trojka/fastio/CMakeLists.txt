# Vector kernels that parse and print numbers, and the threads that feed them.
trojka_add_layer(fastio OPTIMISE 3 USES portable os)
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
target_include_directories(trojka_fastio SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})
# Highway includes this file again for each instruction set.
set_source_files_properties(kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
