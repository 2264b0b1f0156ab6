// Turns the weights that nearly refute a puzzle into prices, which steer a search to its solutions.
//
// A solution weighs nearly as much as the heaviest tiling, so nearly all its segments hold a
// heaviest filling, with the cuts where the heaviest tiling has them. A piece's price is what it
// weighs less than the densest kind would in its place. A loose cut gets a price too, with which
// each of its two segments prefers the right side of it alone. That price is halfway between what a
// cell is worth to the board before the cut and to the board after it. One knapsack and two passes
// along the board find all the prices.
#pragma once

#include "trojka/tasks/vrtic/bundled/tiling/puzzle.hpp"

namespace trojka::vrtic::detail {

struct Guide {
    /// The weights may be empty or all 0, and so are the prices then.
    Guide(const Puzzle& puzzle, const Weights& weights, StepCounter& counter);

    /// Each kind's price is from 0 to 1.
    std::vector<double> kinds;
    /// This is what a segment pays for a cell that it borrows from the segment of this index.
    std::vector<double> cuts;
    /// A solution costs this much more than the cheapest tiling.
    double slack = 0;
};

}  // namespace trojka::vrtic::detail
