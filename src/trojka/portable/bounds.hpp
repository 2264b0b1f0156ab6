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
    /// The search calls this, if it is set, many times a second on its own thread. False ends it.
    std::function<bool(Bounds)> keep_going{};
};

}  // namespace trojka
