# Compiles text files into a target, as NAMESPACE::embedded_files(), so that an installed trojka
# needs no data files. The build runs this same file as a script to write the source.
if(CMAKE_SCRIPT_MODE_FILE)
    foreach(name IN LISTS names)
        file(READ ${folder}/${name} text)
        string(APPEND entries "{\"${name}\", R\"embedded(${text})embedded\"},\n")
    endforeach()
    file(WRITE ${source} "#include <map>\n#include <string>\n\nnamespace ${namespace} {\n"
        "std::map<std::string, std::string> embedded_files() { return {${entries}}; }\n}\n")
endif()

# FOLDER is a path from src/trojka, and the arguments after it are patterns in it.
function(trojka_embed target namespace folder)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${folder}/embedded_files.cpp)
    set(folder ${PROJECT_SOURCE_DIR}/src/trojka/${folder})
    list(TRANSFORM ARGN PREPEND ${folder}/)
    file(GLOB names LIST_DIRECTORIES false RELATIVE ${folder} CONFIGURE_DEPENDS ${ARGN})
    list(TRANSFORM names PREPEND ${folder}/ OUTPUT_VARIABLE paths)
    add_custom_command(OUTPUT ${source} DEPENDS ${paths} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM
        COMMAND ${CMAKE_COMMAND} -Dfolder=${folder} "-Dnames=${names}" -Dnamespace=${namespace}
                -Dsource=${source} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
    target_sources(${target} PRIVATE ${source})
endfunction()
