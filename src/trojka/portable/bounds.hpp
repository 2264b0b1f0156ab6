// The bounds and limits of a search that may end before it has a proof.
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
    /// The time counts from the start of the search, which is after the input is read and sorted.
    std::chrono::duration<double> time = std::chrono::seconds(10);
    /// If this is set, the search's own thread calls it many times a second. Returning false ends
    /// the search.
    std::function<bool(Bounds)> keep_going{};
};

}  // namespace trojka
