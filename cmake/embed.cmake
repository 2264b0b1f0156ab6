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

# Compiles the folder LAYER/templates into its layer, and fails if a template names a phrase that no
# catalogue has or a partial that is no file. Every tag with a dot in it is one of those two.
function(trojka_embed_templates layer)
    trojka_embed(trojka_${layer} trojka::${layer}::templates ${layer}/templates *.html *.css)
    file(READ ${TROJKA_GENERATED}/trojka/all_phrases.hpp phrases)
    file(GLOB templates CONFIGURE_DEPENDS templates/*.html)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${templates})
    foreach(template IN LISTS templates)
        file(READ ${template} text)
        string(REGEX MATCHALL "{{[^!}][^}]*\\.[^}]*}}" tags "${text}")
        foreach(tag IN LISTS tags)
            if(tag MATCHES "^{{>(.*)}}$")
                if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/templates/${CMAKE_MATCH_1} OR
                   EXISTS ${PROJECT_SOURCE_DIR}/src/trojka/report/templates/${CMAKE_MATCH_1})
                    continue()
                endif()
            elseif(tag MATCHES "^{{([a-z]+)\\.([a-z0-9_]+)}}$")
                if(phrases MATCHES "&${CMAKE_MATCH_1}(::detail)?::phrases::${CMAKE_MATCH_2}[,}]")
                    continue()
                endif()
            endif()
            message(FATAL_ERROR "${template} has ${tag}, which names no phrase and no partial")
        endforeach()
    endforeach()
endfunction()
