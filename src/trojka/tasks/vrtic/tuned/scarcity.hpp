// Refutes a puzzle by showing that its short segments need more pieces than there are.
//
// Give each kind a weight of at most 0. A segment longer than some limit then weighs at most 0, and
// a knapsack gives the most that a shorter one can weigh. If the best choice of the loose cuts
// still weighs less than all the pieces do, they tile nothing. The test is in integers, and takes
// O(segments) time after the knapsack.
//
// The same test shows that the long pieces lack room, on a puzzle where all others are single
// cells.
#pragma once

#include "trojka/tasks/vrtic/bundled/tiling/knapsack.hpp"

namespace trojka::vrtic::detail {

/// A scarcity is a refutation by weights that has a limit.
using Scarcity = Refutation;

/// Makes a puzzle that is solvable if this one is. It keeps the pieces from `shortest` up, which
/// must be above 1, and the segments that could hold one, each at its largest size. Pieces of
/// length 1 fill the rest.
Puzzle long_pieces_of(const Puzzle& puzzle, Length shortest);

/// Gives how much more the pieces weigh than any tiling can. The knapsack must reach past the
/// limit.
Weight shortfall_of(const Puzzle& puzzle, const Scarcity& scarcity, const Knapsack& knapsack);

bool refutes(const Scarcity& scarcity, const Puzzle& puzzle, StepCounter& counter);

}  // namespace trojka::vrtic::detail
