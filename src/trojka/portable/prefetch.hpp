#pragma once

#include <cstddef>

namespace trojka::detail {

/// How many steps ahead a loop over scattered memory asks for its data.
inline constexpr std::size_t prefetch_distance = 48;

inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address, 1);
#endif
}

}  // namespace trojka::detail
