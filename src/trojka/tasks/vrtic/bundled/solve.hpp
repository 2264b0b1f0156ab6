#pragma once

#include <cstdint>

#include "trojka/tasks/vrtic/bundled/bisection.hpp"
#include "trojka/tasks/vrtic/bundled/tiling/search.hpp"

namespace trojka::vrtic::detail {

/// Solves a valid input with N <= 150 exactly. The count table always fits, and bounds the time.
inline Answer solve_portably(const Input& input, StepCounter& counter) {
    Bisection bisection(input, counter);
    bisection.bisect(Bisection::Seek::tilings,
                     [&](const Puzzle& puzzle) { return search(puzzle, UINT64_MAX / 2, counter); });
    return bisection.answer();
}

}  // namespace trojka::vrtic::detail
