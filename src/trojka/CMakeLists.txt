# The layers, in order. Each folder's own list says what it holds, and names the earlier ones that
# it uses. The build fails if a file includes any other.
trojka_compile_catalogues(${CMAKE_CURRENT_SOURCE_DIR})
find_package(Threads REQUIRED)

set(layers portable os fastio tasks)
if(TROJKA_COMMAND)
    find_package(CLI11 REQUIRED)
    find_package(nlohmann_json REQUIRED)
    set(layers portable os fastio text files document task tasks sandbox languages judge statement
               formats stress diagnose submission classroom report cli serve)
endif()
foreach(layer IN LISTS layers)
    add_subdirectory(${layer})
endforeach()
if(NOT TROJKA_COMMAND)
    return()
endif()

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
