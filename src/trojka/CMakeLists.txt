# One target per folder. Links point one way: cli -> tasks -> core -> io -> portable.
add_subdirectory(portable)
add_subdirectory(io)

add_library(trojka_core INTERFACE)
target_link_libraries(trojka_core INTERFACE trojka_io)

add_subdirectory(tasks)
add_library(trojka::trojka ALIAS trojka_tasks)

if(TROJKA_COMMAND)
    add_subdirectory(cli)
endif()
