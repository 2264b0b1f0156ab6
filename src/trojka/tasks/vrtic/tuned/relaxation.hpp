// Asks whether some weighted average of tilings uses just the puzzle's pieces.
//
// That is a linear programme with a row for each kind and a column for each tiling, which minimises
// the mismatch in the counts. Its duals, rounded to integers, weigh the kinds, and the heaviest
// tiling under them either refutes the puzzle or is the next column. Floating point only chooses
// the weights: the refutation is exact. It takes a few columns for each kind.
#pragma once

#include <cstdint>
#include <vector>

#include "trojka/tasks/vrtic/bundled/tiling/knapsack.hpp"

namespace trojka::vrtic::detail {

/// The heaviest tiling under some weights, and its share in an average.
struct Column {
    Weights weights;
    double share = 0;
};

using Combination = std::vector<Column>;

struct Relaxed {
    /// `yes` says only that the combination matches the counts. `unknown` means that steps ran out.
    Result result = Result::unknown;
    /// Whatever the result, this combination is a good start for a similar puzzle.
    Combination combination;
    /// If the result is `no`, these weights prove it.
    Weights refutation{};
};

Relaxed relax(const Puzzle& puzzle, const Combination& start, std::uint64_t steps,
              StepCounter& counter);

}  // namespace trojka::vrtic::detail
