// For searches that may end before they have a proof.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>

namespace trojka {

/// The optimum is proved to lie from `lower` to `upper`.
struct Bounds {
    std::uint64_t lower = 0;
    std::uint64_t upper = 0;
};

struct SearchLimits {
    /// Counted from the start of the search, which is after the input is read and sorted.
    std::chrono::duration<double> time = std::chrono::seconds(10);
    /// If set, it is called many times a second on the searching thread. False ends the search.
    std::function<bool(Bounds)> keep_going{};
};

}  // namespace trojka
