// LAPACK lets a program replace its report of a bad argument. LAPACK's own report would bring in
// the Fortran runtime, which crashes a static program with threads as it exits.
#include <stdexcept>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" void xerbla_() { throw std::logic_error("Clp gave LAPACK a bad argument"); }
