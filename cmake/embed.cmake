# Compiles text files into a target, as NAMESPACE::embedded_files(), so that an installed trojka
# needs no data files. The build runs this same file as a script to write the source.
if(CMAKE_SCRIPT_MODE_FILE)
    foreach(name IN LISTS names)
        file(READ ${folder}/${name} text)
        string(APPEND entries "{\"${name}\", R\"embedded(${text})embedded\"},\n")
    endforeach()
    file(WRITE ${source} "#include \"trojka/core/task.hpp\"\n\nnamespace ${namespace} {\n"
                         "trojka::detail::Files embedded_files() { return {${entries}}; }\n}\n")
endif()

# The arguments after FOLDER are patterns in it.
function(trojka_embed target namespace folder)
    get_filename_component(folder ${folder} ABSOLUTE)
    list(TRANSFORM ARGN PREPEND ${folder}/)
    file(GLOB names LIST_DIRECTORIES false RELATIVE ${folder} CONFIGURE_DEPENDS ${ARGN})
    list(TRANSFORM names PREPEND ${folder}/ OUTPUT_VARIABLE paths)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${target}_files.cpp)
    add_custom_command(OUTPUT ${source} DEPENDS ${paths} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM
        COMMAND ${CMAKE_COMMAND} -Dfolder=${folder} "-Dnames=${names}" -Dnamespace=${namespace}
                -Dsource=${source} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
    target_sources(${target} PRIVATE ${source})
endfunction()
