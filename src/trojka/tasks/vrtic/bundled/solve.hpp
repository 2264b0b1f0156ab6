#pragma once

#include <cstdint>

#include "trojka/tasks/vrtic/bundled/bisection.hpp"
#include "trojka/tasks/vrtic/bundled/tiling/search.hpp"

namespace trojka::vrtic::detail {

/// Finds the optimum of an input with N <= 150. At that size the count table always fits in memory,
/// so the search needs no budget.
inline void close_portably(Bisection& bisection, StepCounter& counter) {
    bisection.bisect(Bisection::Seek::tilings,
                     [&](const Puzzle& puzzle) { return search(puzzle, UINT64_MAX / 2, counter); });
}

inline Answer solve_portably(const Input& input, StepCounter& counter) {
    Bisection bisection(input, counter);
    close_portably(bisection, counter);
    return bisection.answer();
}

}  // namespace trojka::vrtic::detail
