#pragma once

#include <cstddef>

namespace trojka::portable {

/// A loop over scattered memory asks for its data this many steps ahead.
inline constexpr std::size_t prefetch_distance = 48;

inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address, 1);
#endif
}

/// This is the distance for an array far larger than the caches. The data stops at the second-level
/// cache, which can wait for more misses at once than the first.
inline constexpr std::size_t far_prefetch_distance = 96;

inline void prefetch_far([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address, 0, 2);
#endif
}

}  // namespace trojka::portable
