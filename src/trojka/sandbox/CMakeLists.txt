# Runs a command under limits, or joins several in a conversation. It knows no task.
find_library(SECCOMP_LIBRARY NAMES libseccomp.a seccomp REQUIRED)
trojka_add_layer(sandbox OPTIMISE 2 USES os text LIBRARIES ${SECCOMP_LIBRARY})
