// The puzzle that Vrtić reduces to: lay pieces of given lengths end to end along a line.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "trojka/tasks/vrtic/model.hpp"

namespace trojka::vrtic::detail {

using Length = std::uint32_t;
using Counts = std::vector<std::uint32_t>;

/// There are counts[kind] pieces of length lengths[kind]. The lengths increase.
struct Pieces {
    std::vector<Length> lengths;
    Counts counts;
};

/// For each position, the longest piece that may start there. Any shorter one may too.
using Line = std::vector<Length>;

/// The kinds of the pieces, from left to right.
using Order = std::vector<std::uint32_t>;

}  // namespace trojka::vrtic::detail
