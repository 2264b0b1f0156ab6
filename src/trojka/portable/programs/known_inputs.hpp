// The validator of a task that has none. It allows the task's own tests and nothing else.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

#include "trojka/portable/programs/files.hpp"

namespace trojka::portable {

/// This is FNV-1a, which is the same on every platform.
inline std::uint64_t hash_of(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325U;
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    return hash;
}

inline bool input_is_among(const std::vector<std::uint64_t>& hashes) {
    FileSource input(stdin);
    return std::count(hashes.begin(), hashes.end(), hash_of(text_of(input))) > 0;
}

}  // namespace trojka::portable
