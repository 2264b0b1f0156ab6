add_library(trojka_core STATIC document.cpp picture.cpp statement.cpp suite.cpp)
target_link_libraries(trojka_core PUBLIC trojka_io)
trojka_install(trojka_core)
