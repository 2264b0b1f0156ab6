// Compiles the kernels once for each instruction set, and chooses among them at run time.
// Only Highway's headers are used: loading its shared library costs more than a small solve.
#include "trojka/fastio/kernels.hpp"

#include <array>
#include <bit>
#include <cstring>

#define HWY_IS_DEBUG_BUILD 0  // its assertions call into the library
#define HWY_DISABLE_F16C
#define HWY_DISABLE_PCLMUL_AES
#ifdef __x86_64__
#define HWY_COMPILE_ALL_ATTAINABLE
#else
#define HWY_COMPILE_ONLY_STATIC
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "trojka/fastio/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// Highway lacks some of the kernels' operations before version 1, so such a build has no kernels.
#if HWY_MAJOR >= 1 &&                                                               \
    (HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_SSE4 || HWY_TARGET == HWY_SSSE3 || \
     (HWY_ARCH_ARM_A64 && defined(__AARCH64EL__) && !HWY_HAVE_SCALABLE))
#define TROJKA_HAS_KERNELS
#include "trojka/fastio/format_kernel.inc"
#include "trojka/fastio/parse_kernel.inc"
#endif

#if HWY_ONCE
namespace trojka::fastio {

std::vector<Kernels> supported_kernels() {
    std::vector<Kernels> kernels;
#if defined(TROJKA_HAS_KERNELS) && defined(__x86_64__)
#if HWY_TARGETS & HWY_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma")) {
        kernels.push_back({"avx2", N_AVX2::parse, N_AVX2::format});
    }
#endif
#if HWY_TARGETS & HWY_SSE4
    if (__builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt")) {
        kernels.push_back({"sse4", N_SSE4::parse, N_SSE4::format});
    }
#endif
#if HWY_TARGETS & HWY_SSSE3
    if (__builtin_cpu_supports("ssse3")) {
        kernels.push_back({"ssse3", N_SSSE3::parse, N_SSSE3::format});
    }
#endif
#elif defined(TROJKA_HAS_KERNELS)
    kernels.push_back({"neon", HWY_NAMESPACE::parse, HWY_NAMESPACE::format});
#endif
    return kernels;
}

}  // namespace trojka::fastio
#endif
