# Each folder of src/trojka is a layer: a static library that can include only its own headers and
# those of the layers that it uses. The compiler enforces that, because a layer's include path
# holds a link to its own folder and never the whole of src/.

# Defines trojka_NAME.
#   FOLDER     The layer's folder, if that is not NAME.
#   SOURCES    Patterns for its sources in that folder. The default is *.cpp.
#   USES       Layers that are already defined.
#   LIBRARIES  Other people's libraries.
function(trojka_add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" FOLDER "SOURCES;USES;LIBRARIES")
    if(NOT layer_FOLDER)
        set(layer_FOLDER ${name})
    endif()
    if(NOT layer_SOURCES)
        set(layer_SOURCES *.cpp)
    endif()
    set(folder ${PROJECT_SOURCE_DIR}/src/trojka/${layer_FOLDER})
    set(view ${PROJECT_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${view}/trojka)
    file(CREATE_LINK ${folder} ${view}/trojka/${layer_FOLDER} SYMBOLIC)

    list(TRANSFORM layer_SOURCES PREPEND ${folder}/)
    file(GLOB sources CONFIGURE_DEPENDS ${layer_SOURCES})
    if(sources)
        # A layer is compiled as one unit, so that the standard headers are read once.
        add_library(trojka_${name} STATIC ${sources})
        set_target_properties(trojka_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
        target_compile_features(trojka_${name} PUBLIC cxx_std_20)
        target_include_directories(trojka_${name} PUBLIC $<BUILD_INTERFACE:${view}>)
        target_link_libraries(trojka_${name} PUBLIC ${layer_LIBRARIES})
    else()
        add_library(trojka_${name} INTERFACE)
        target_include_directories(trojka_${name} INTERFACE $<BUILD_INTERFACE:${view}>)
    endif()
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
