# The solvers are the library that other projects build, so they are a layer of their own.
list(JOIN TROJKA_BUILT_IN_TASKS "|" names)
set(solvers "/(bundled|tuned)/|/(${names}|model)\\.[ch]pp$")
trojka_add_layer(solvers ONLY ${solvers} OPTIMISE 3 USES portable os fastio LIBRARIES trojka::clp)
add_library(trojka::trojka ALIAS trojka_solvers)
set_target_properties(trojka_solvers PROPERTIES EXPORT_NAME trojka)
trojka_split_into_units(trojka_solvers "/trojka/tasks/([^/]+)/")
if(NOT TROJKA_COMMAND)
    return()
endif()

trojka_add_layer(tasks EXCEPT ${solvers} OPTIMISE 2 USES portable fastio text document task solvers
                 LIBRARIES nlohmann_json::nlohmann_json)
foreach(task IN LISTS TROJKA_BUILT_IN_TASKS)
    trojka_embed(trojka_tasks trojka::${task}::detail tasks/${task}
                 model.hpp bundled/*.hpp bundled/*/*.hpp samples/* statement/* submissions/*)
    string(APPEND task_includes "#include \"trojka/tasks/${task}/tools/tools.hpp\"\n")
    string(APPEND task_entries "${task}::detail::built_in_task(), ")
endforeach()
configure_file(all_tasks.cpp.in all_tasks.cpp @ONLY)
target_sources(trojka_tasks PRIVATE all_tasks.cpp)
trojka_split_into_units(trojka_tasks "/trojka/tasks/([^/]+)/")
