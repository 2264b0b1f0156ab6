// Refutes a puzzle by showing that its short segments need more pieces than there are.
//
// Give each kind a weight of at most 0. A segment longer than some limit then weighs at most 0, and
// a knapsack gives the most that a shorter one can weigh. If the best choice of the loose cuts
// still weighs less than all the pieces do, they tile nothing. The test is in integers, and takes
// O(segments) time after the knapsack.
#pragma once

#include "trojka/tasks/vrtic/bundled/tiling/knapsack.hpp"

namespace trojka::vrtic::detail {

/// A scarcity is a refutation by weights that has a limit.
using Scarcity = Refutation;

/// Gives the highest limit that is worth a knapsack. Few segments are ten times as long as
/// any piece, and they can be filled in too many ways to matter.
Length highest_limit_for(const Puzzle& puzzle);

/// Gives how much more the pieces weigh than any tiling can. The knapsack must reach past the
/// limit.
Weight shortfall_of(const Puzzle& puzzle, const Scarcity& scarcity, const Knapsack& knapsack);

}  // namespace trojka::vrtic::detail
