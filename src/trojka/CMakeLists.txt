# One target per folder. Each links only to some of those added before it.
add_subdirectory(portable)
add_subdirectory(io)
add_subdirectory(core)
add_subdirectory(tasks)
add_library(trojka::trojka ALIAS trojka_tasks)

if(TROJKA_COMMAND)
    find_package(nlohmann_json REQUIRED)
    add_subdirectory(sandbox)
    add_subdirectory(judge)
    add_subdirectory(report)
    add_subdirectory(cli)
endif()
