# The only list of tasks. Each name is a folder that defines trojka_NAME and NAME::detail::task().
set(tasks vrtic tenis hop)

add_library(trojka_tasks STATIC ${CMAKE_CURRENT_BINARY_DIR}/all_tasks.cpp)
target_link_libraries(trojka_tasks PUBLIC trojka_core)
set_target_properties(trojka_tasks PROPERTIES EXPORT_NAME trojka)
trojka_install(trojka_tasks)
foreach(task IN LISTS tasks)
    add_subdirectory(${task})
    target_link_libraries(trojka_tasks PUBLIC trojka_${task})
    file(GLOB public_headers RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${task}/${task}.hpp ${task}/model.hpp)
    trojka_install(trojka_${task} ${public_headers})
    trojka_check_portable(${task} ${task}/check.hpp ${task}/solution.hpp)
    string(APPEND task_includes "#include \"trojka/tasks/${task}/task.hpp\"\n")
    string(APPEND task_entries "&${task}::detail::task(), ")
endforeach()
configure_file(all_tasks.cpp.in all_tasks.cpp @ONLY)

trojka_add_tests(samples_test.cpp suite_test.cpp)
