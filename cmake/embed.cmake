# Compiles text files into a target, as NAMESPACE::embedded_files(), so that an installed trojka
# needs no data files. The build runs this same file as a script to write the source.
if(CMAKE_SCRIPT_MODE_FILE)
    foreach(name path IN ZIP_LISTS names paths)
        file(READ ${path} text)
        string(APPEND entries "{\"${name}\", R\"embedded(${text})embedded\"},\n")
    endforeach()
    file(WRITE ${source} "#include <map>\n#include <string>\n\nnamespace ${namespace} {\n"
        "std::map<std::string, std::string> embedded_files() { return {${entries}}; }\n}\n")
endif()

# FOLDER is a path from src/trojka, and the arguments after it are patterns in it. They also match
# the headers that are made from its catalogues.
function(trojka_embed target namespace folder)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${folder}/embedded_files.cpp)
    set(names "")
    set(paths "")
    foreach(root ${PROJECT_SOURCE_DIR}/src/trojka/${folder} ${TROJKA_GENERATED}/trojka/${folder})
        list(TRANSFORM ARGN PREPEND ${root}/ OUTPUT_VARIABLE patterns)
        file(GLOB found LIST_DIRECTORIES false RELATIVE ${root} CONFIGURE_DEPENDS ${patterns})
        list(APPEND names ${found})
        list(TRANSFORM found PREPEND ${root}/)
        list(APPEND paths ${found})
    endforeach()
    add_custom_command(OUTPUT ${source} DEPENDS ${paths} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM
        COMMAND ${CMAKE_COMMAND} "-Dpaths=${paths}" "-Dnames=${names}" -Dnamespace=${namespace}
                -Dsource=${source} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
    target_sources(${target} PRIVATE ${source})
endfunction()
