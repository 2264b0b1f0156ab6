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
                   EXISTS ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/templates/${CMAKE_MATCH_1})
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

trojka_add_layer(report USES text document task judge stress diagnose classroom LIBRARIES
                 nlohmann_json::nlohmann_json)
trojka_embed_templates(report)
