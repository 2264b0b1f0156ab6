# Defines trojka::clp: COIN-OR's LP solver. The installed package reads this file too.
# Under TROJKA_STATIC it takes the archives if a static program can be linked with them, and then
# sets TROJKA_LINKS_STATICALLY.
find_path(CLP_INCLUDE_DIR ClpSimplex.hpp PATH_SUFFIXES coin coin-or clp/coin REQUIRED)
find_path(COIN_INCLUDE_DIR CoinPragma.hpp PATH_SUFFIXES coin coin-or coinutils/coin REQUIRED)
add_library(trojka::clp INTERFACE IMPORTED)
target_include_directories(trojka::clp INTERFACE ${CLP_INCLUDE_DIR} ${COIN_INCLUDE_DIR})

if(TROJKA_STATIC)
    # The reference LAPACK, since a tuned one would start threads in every run.
    find_library(LAPACK_ARCHIVE liblapack.a PATH_SUFFIXES lapack)
    find_library(BLAS_ARCHIVE libblas.a PATH_SUFFIXES blas)
    set(archives Clp CoinUtils bz2 z ${LAPACK_ARCHIVE} ${BLAS_ARCHIVE})
    if(LAPACK_ARCHIVE AND BLAS_ARCHIVE)
        include(CheckCXXSourceCompiles)
        include(CMakePushCheckState)
        cmake_push_check_state(RESET)
        set(CMAKE_REQUIRED_INCLUDES ${CLP_INCLUDE_DIR} ${COIN_INCLUDE_DIR})
        # The command links all of these.
        set(CMAKE_REQUIRED_LIBRARIES cmark-gfm-extensions cmark-gfm utf8proc yaml-cpp minizip pugixml pcre2-8
                                     gumbo nettle ${archives})
        set(CMAKE_REQUIRED_LINK_OPTIONS -static)
        check_cxx_source_compiles([[
            #include <ClpSimplex.hpp>
            extern "C" void xerbla_() {}
            int main() { return ClpSimplex().primal(); }]]
            TROJKA_LINKS_STATICALLY)
        cmake_pop_check_state()
    endif()
endif()

if(TROJKA_LINKS_STATICALLY)
    add_library(trojka_lapack_error OBJECT ${CMAKE_CURRENT_LIST_DIR}/lapack_error.cpp)
    target_link_libraries(trojka::clp INTERFACE $<TARGET_OBJECTS:trojka_lapack_error> ${archives})
    add_dependencies(trojka::clp trojka_lapack_error)
else()
    find_library(CLP_LIBRARY Clp REQUIRED)
    find_library(COIN_LIBRARY CoinUtils REQUIRED)
    target_link_libraries(trojka::clp INTERFACE ${CLP_LIBRARY} ${COIN_LIBRARY})
endif()
