find_library(SECCOMP_LIBRARY NAMES libseccomp.a seccomp REQUIRED)

add_library(trojka_sandbox STATIC
    bubblewrap.cpp confine.cpp machine.cpp programs.cpp process_tree.cpp sandbox.cpp scratch.cpp
    warden.cpp watch.cpp wire.cpp)
target_link_libraries(trojka_sandbox PUBLIC trojka_io PRIVATE ${SECCOMP_LIBRARY})

trojka_add_tests(guards_test.cpp limits_test.cpp)
