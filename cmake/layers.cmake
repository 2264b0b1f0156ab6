# Each folder of src/trojka is a layer: a static library whose files may include only its own
# headers and those of the layers that it names. The build runs this same file as a script to check
# that, since a compiler cannot tell a direct include from one that comes through another header.
if(CMAKE_SCRIPT_MODE_FILE)
    foreach(file IN LISTS files)
        file(STRINGS ${file} includes REGEX "^ *# *include *[\"<](trojka/.*/|\\.\\.)")
        list(FILTER includes EXCLUDE REGEX "[\"<]trojka/(${allowed})/[^.]*\\.[a-z]+[\">]")
        if(includes)
            message(FATAL_ERROR "${file} may include only ${allowed}, and has ${includes}")
        endif()
    endforeach()
    file(TOUCH ${stamp})
endif()

# Defines trojka_NAME from the files of the current folder, its tests aside.
#   USES       Layers that are already defined.
#   LIBRARIES  Other people's libraries.
#   ONLY       A pattern for the paths that belong to the layer, if some do not.
#   EXCEPT     A pattern for the paths that do not.
#   OPTIMISE   The level of a release build. Most layers spend their time waiting for other
#              programs, so by default a quick build matters more.
function(trojka_add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "ONLY;EXCEPT;OPTIMISE" "USES;LIBRARIES")
    file(GLOB_RECURSE files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.cpp *.hpp *.inc)
    list(FILTER files EXCLUDE REGEX "(^|/)(tests|submissions)/")
    if(layer_ONLY)
        list(FILTER files INCLUDE REGEX ${layer_ONLY})
    elseif(layer_EXCEPT)
        list(FILTER files EXCLUDE REGEX ${layer_EXCEPT})
    endif()
    list(TRANSFORM files PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)

    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    string(JOIN "|" allowed ${folder} ${layer_USES})
    set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${name}.checked)
    add_custom_command(OUTPUT ${stamp} DEPENDS ${files} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM
        COMMENT "Checking the includes of ${name}"
        COMMAND ${CMAKE_COMMAND} "-Dfiles=${files}" "-Dallowed=${allowed}" -Dstamp=${stamp}
                -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})

    list(FILTER files INCLUDE REGEX "\\.cpp$")
    if(NOT files)
        add_library(trojka_${name} INTERFACE ${stamp})
        target_compile_features(trojka_${name} INTERFACE cxx_std_17)
        target_include_directories(trojka_${name} INTERFACE
            $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src> $<BUILD_INTERFACE:${TROJKA_GENERATED}>)
        return()
    endif()
    # A layer is compiled as one unit, so that the standard headers are read once.
    add_library(trojka_${name} STATIC ${files} ${stamp})
    set_target_properties(trojka_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_compile_features(trojka_${name} PUBLIC cxx_std_20)
    if(NOT layer_OPTIMISE)
        set(layer_OPTIMISE 1)
    endif()
    if(CMAKE_CXX_FLAGS_RELEASE MATCHES -O3)
        target_compile_options(trojka_${name} PRIVATE $<$<CONFIG:Release>:-O${layer_OPTIMISE}>)
    endif()
    target_link_libraries(trojka_${name} PUBLIC ${layer_LIBRARIES})
    foreach(used IN LISTS layer_USES)
        if(NOT TARGET trojka_${used})
            message(FATAL_ERROR "The layer ${name} may use only those above it, and not ${used}")
        endif()
        target_link_libraries(trojka_${name} PUBLIC trojka_${used})
    endforeach()
endfunction()

# Compiles a target in a few units, which can be built at once. Sources share a unit if the pattern
# captures the same text from their paths, or matches neither.
function(trojka_split_into_units target pattern)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        set(unit common)
        if(source MATCHES ${pattern})
            set(unit ${CMAKE_MATCH_1})
        endif()
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
    endforeach()
endfunction()
