// Looks for a solution by rounding the relaxation, half of the board at a time.
//
// After each rounding the rest is searched, or relaxed and rounded in its turn. If the rest proves
// impossible, fewer segments are rounded, and others. This proves nothing when it fails, so it says
// "no" only if the whole puzzle is refuted. Success usually takes O(log segments) relaxations.
#pragma once

#include <cstdint>

#include "trojka/portable/random.hpp"
#include "trojka/tasks/vrtic/tuned/relaxation.hpp"

namespace trojka::vrtic::detail {

struct DiveBudget {
    std::uint64_t total_steps = 0;
    std::uint64_t steps_per_search = 0;
};

/// The relaxation starts from `combination`, and replaces it with the combination that it finds.
Decision dive(const Puzzle& puzzle, Combination& combination, DiveBudget budget, Random& random,
              StepCounter& counter);

}  // namespace trojka::vrtic::detail
