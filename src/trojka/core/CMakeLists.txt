add_library(trojka_core STATIC suite.cpp)
target_link_libraries(trojka_core PUBLIC trojka_io)
