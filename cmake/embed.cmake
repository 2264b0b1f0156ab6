# Compiles text files from a task's folder into its target, as TASK::detail::embedded_files(), so
# that an installed trojka needs no data files.
function(trojka_embed task)
    set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${task})
    list(TRANSFORM ARGN PREPEND ${folder}/)
    file(GLOB names RELATIVE ${folder} CONFIGURE_DEPENDS ${ARGN})
    foreach(name IN LISTS names)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${name})
        file(READ ${folder}/${name} text)
        string(APPEND entries "{\"${name}\", R\"embedded(${text})embedded\"},\n")
    endforeach()
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${task}_files.cpp)
    file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "trojka/tasks/@task@/task.hpp"

trojka::detail::Files trojka::@task@::detail::embedded_files() { return {@entries@}; }
]])
    target_sources(trojka_${task} PRIVATE ${source})
endfunction()
