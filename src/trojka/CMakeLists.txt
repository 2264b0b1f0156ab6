# The layers, each with what it may use. docs/architecture.md says what they hold.
find_package(Threads REQUIRED)
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)

list(TRANSFORM TROJKA_BUILT_IN_TASKS REPLACE ".+" "\\0/\\0.cpp" OUTPUT_VARIABLE solvers)

# The library, which is all that another project builds.
trojka_add_layer(portable)
trojka_add_layer(os USES portable LIBRARIES Threads::Threads)
trojka_add_layer(fastio USES os)
trojka_add_layer(solvers FOLDER tasks USES fastio LIBRARIES trojka::clp
                 SOURCES ${solvers} */tuned/*.cpp)
add_library(trojka::trojka ALIAS trojka_solvers)
set_target_properties(trojka_solvers PROPERTIES EXPORT_NAME trojka)
trojka_split_into_units(trojka_solvers "/trojka/tasks/([^/]+)/")
target_include_directories(trojka_fastio SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})
# Highway includes this file again for each instruction set.
set_source_files_properties(fastio/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(NOT TROJKA_COMMAND)
    return()
endif()

find_package(cereal REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_library(SECCOMP_LIBRARY NAMES libseccomp.a seccomp REQUIRED)

trojka_add_layer(text USES portable LIBRARIES utf8proc)
trojka_add_layer(archive USES os LIBRARIES minizip z)
trojka_add_layer(document USES text LIBRARIES cmark-gfm-extensions cmark-gfm)
trojka_add_layer(task USES document)
trojka_add_layer(tasks USES task solvers LIBRARIES nlohmann_json::nlohmann_json
                 SOURCES *.cpp */task.cpp */tools/*.cpp)
trojka_add_layer(sandbox USES os LIBRARIES ${SECCOMP_LIBRARY})
trojka_add_layer(languages USES text sandbox)
trojka_add_layer(judge USES task fastio languages)
trojka_add_layer(packages USES judge archive LIBRARIES yaml-cpp pugixml pcre2-8)
trojka_split_into_units(trojka_packages "/(kattis|dmoj)[^/]*$")
trojka_add_layer(stress USES judge)
trojka_add_layer(diagnose USES judge)
trojka_add_layer(classroom USES packages diagnose LIBRARIES cereal::cereal)
trojka_add_layer(report USES stress classroom LIBRARIES nlohmann_json::nlohmann_json)
trojka_add_layer(export USES task archive LIBRARIES yaml-cpp)
trojka_add_layer(cli USES tasks report export LIBRARIES CLI11::CLI11)
trojka_add_layer(serve USES cli LIBRARIES microhttpd sqlite3)

foreach(task IN LISTS TROJKA_BUILT_IN_TASKS)
    trojka_embed(trojka_tasks trojka::${task}::detail tasks/${task}
                 model.hpp bundled/*.hpp bundled/*/*.hpp samples/* statement/* submissions/*)
    string(APPEND task_includes "#include \"trojka/tasks/${task}/tools/tools.hpp\"\n")
    string(APPEND task_entries "${task}::detail::built_in_task(), ")
endforeach()
configure_file(tasks/all_tasks.cpp.in all_tasks.cpp @ONLY)
target_sources(trojka_tasks PRIVATE all_tasks.cpp)
trojka_split_into_units(trojka_tasks "/trojka/tasks/([^/]+)/")
trojka_embed(trojka_export trojka::exporter portable *.hpp programs/*.hpp)

trojka_embed(trojka_serve trojka::serve serve/page *.css *.js)

trojka_split_into_units(trojka_cli "/(command_line).cpp$")

# These layers spend their time waiting for other programs, so a quick build matters more.
foreach(layer archive document languages judge packages stress diagnose classroom report export cli serve)
    target_compile_options(trojka_${layer} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
target_compile_options(trojka_tasks PRIVATE $<$<CONFIG:Release>:-O2>)

add_executable(trojka_command main.cpp)
set_target_properties(trojka_command PROPERTIES OUTPUT_NAME trojka)
target_link_libraries(trojka_command PRIVATE trojka_cli)
if(TROJKA_LINKS_STATICALLY)
    target_link_options(trojka_command PRIVATE -static)
endif()

add_executable(trojka_server serve_main.cpp)
set_target_properties(trojka_server PROPERTIES OUTPUT_NAME trojka-serve)
target_link_libraries(trojka_server PRIVATE trojka_serve)
add_dependencies(trojka_server trojka_command)
