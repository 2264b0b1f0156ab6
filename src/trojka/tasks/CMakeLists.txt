# The built-in tasks. To add one, fill in BuiltIn from task/built_in.hpp, and add its name to
# TROJKA_BUILT_IN_TASKS. Its inputs must begin with their size. Its folder holds:
#
#   NAME.hpp, NAME.cpp, model.hpp  the public interface, whose headers are installed
#   task.cpp      the limits, the subtasks and the list of the task's functions
#   bundled/      reading, solving, checking and writing, which go to judges and must stay C++17
#   tuned/        any faster solver that only trojka itself uses
#   tools/        generating, shrinking, explaining, drawing and certifying
#   statement/    en.md, el.md, editorials and hints. <!-- samples --> and <!-- picture --> mark
#                 where the samples and the first sample's picture go
#   samples/      1.in, 1.out and so on
#   submissions/  at least eight examples. Line 2 states each subtask's score, and line 1 begins
#                 with "Slow:" if time is the only fault
#   suite.sha256  the hashes of the tests, ten or more to a subtask, which tools/pin-suites writes
#   tests/        the task's tests, with a brute force that reads the statement literally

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
