# What `cmake --install` and the .deb deliver: the library, the documents and the command.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

install(TARGETS trojka_portable trojka_os trojka_fastio trojka_solvers EXPORT trojka
        ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/trojka
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/trojka)
foreach(name bounds input_error message verdict)
    install(FILES ../src/trojka/portable/${name}.hpp DESTINATION ${headers}/portable)
endforeach()
install(FILES ${TROJKA_GENERATED}/trojka/portable/phrases.hpp DESTINATION ${headers}/portable)
foreach(task IN LISTS TROJKA_BUILT_IN_TASKS)
    install(FILES ../src/trojka/tasks/${task}/${task}.hpp ../src/trojka/tasks/${task}/model.hpp
            DESTINATION ${headers}/tasks/${task})
endforeach()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/trojka)
write_basic_package_version_file(trojka-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT trojka NAMESPACE trojka:: FILE trojka-targets.cmake DESTINATION ${package_folder})
install(FILES trojka-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/trojka-config-version.cmake
              ../cmake/clp.cmake DESTINATION ${package_folder})
install(FILES ../README.md ../CHANGELOG.md ../LICENSE TYPE DOC)
install(FILES ../LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY ../docs ../examples TYPE DOC PATTERN build EXCLUDE)

if(NOT TROJKA_COMMAND)
    return()
endif()

add_executable(trojka_manual manual.cpp)
target_link_libraries(trojka_manual PRIVATE trojka_cli)
add_custom_command(OUTPUT trojka.1 trojka.1.gz DEPENDS trojka_manual trojka.1.in VERBATIM
    COMMAND trojka_manual ${CMAKE_CURRENT_SOURCE_DIR}/trojka.1.in trojka.1
    COMMAND gzip --best --no-name --keep --force trojka.1)
# This target builds all that is installed.
add_custom_target(trojka_product ALL DEPENDS trojka_command trojka_server trojka.1.gz)

install(TARGETS trojka_command trojka_server)
install(PROGRAMS ../src/trojka/tasks/vrtic/check_certificate.py
        DESTINATION ${CMAKE_INSTALL_DATADIR}/trojka)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/trojka.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES trojka.bash RENAME trojka
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR DEB)
    set(CPACK_PACKAGE_CONTACT "The trojka authors <trojka@example.invalid>" CACHE STRING
        "The maintainer that the .deb names")
    set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
    set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "judge for olympiad tasks, and solver of three from COCI")
    set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
        "Solves Vrtić, Tenis and Hop exactly, judges programs in a sandbox, grades a\nclass, and exports packages for DMOJ, Kattis and CMS. Includes the C++ library.")
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION education)
    # g++ builds most submissions, and the checker for CMS. Clp is for linking with the library.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "bubblewrap, g++, fonts-katex, libjs-codemirror, libjs-katex")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "pandoc, poppler-utils, python3")
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS "coinor-libclp-dev, default-jdk-headless, fp-compiler")
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_VERBATIM_VARIABLES ON)
    include(CPack)
endif()
