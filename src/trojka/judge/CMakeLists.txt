add_library(trojka_judge STATIC
    account.cpp cache.cpp class_folder.cpp compiler.cpp grade.cpp java.cpp judge.cpp run_test.cpp
    text.cpp toolchain.cpp)
target_link_libraries(trojka_judge PUBLIC trojka_core trojka_sandbox
                      PRIVATE nlohmann_json::nlohmann_json)

trojka_add_tests(class_folder_test.cpp compiler_test.cpp running_test.cpp submissions_test.cpp)
