add_library(trojka_export STATIC
    bundle.cpp cms.cpp dmoj.cpp folder.cpp kattis.cpp parts.cpp testlib.cpp zip.cpp)
target_compile_definitions(trojka_export PRIVATE TROJKA_VERSION="${PROJECT_VERSION}")
target_link_libraries(trojka_export PUBLIC trojka_report PRIVATE yaml-cpp minizip z)
trojka_embed(trojka_export trojka::package ../portable *.hpp programs/*.hpp)

trojka_add_tests(folder_test.cpp)
