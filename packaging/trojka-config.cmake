# Defines trojka::trojka for find_package(trojka).
include(CMakeFindDependencyMacro)
find_dependency(Threads)
if(NOT TARGET trojka::clp)
    include(${CMAKE_CURRENT_LIST_DIR}/clp.cmake)
endif()
include(${CMAKE_CURRENT_LIST_DIR}/trojka-targets.cmake)
