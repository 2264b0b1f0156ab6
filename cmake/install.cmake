# What `cmake --install` and CPack deliver. Each folder adds its own part with trojka_install.
include(GNUInstallDirs)

# Installs a library target, and the named public headers of the calling folder.
function(trojka_install target)
    if(NOT TROJKA_INSTALL)
        return()
    endif()
    install(TARGETS ${target} EXPORT trojka ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/trojka
            INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    foreach(header IN LISTS ARGN)
        file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR}/${header})
        cmake_path(GET path PARENT_PATH folder)
        install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/${folder})
    endforeach()
endfunction()
