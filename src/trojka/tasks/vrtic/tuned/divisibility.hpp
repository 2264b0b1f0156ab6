// Refutes a puzzle whose pieces fit on average, but not in whole numbers.
//
// Any tiling turns into any other by trades: refill a segment another way, or move a loose cut. So
// the puzzle's counts must differ from those of one tiling by a whole-number combination of trades.
// Weights make the test sharper. A solution weighs what the puzzle's pieces do, so it falls short
// of the heaviest tiling by a known slack, and trades that lose more than that cannot occur in it.
// With K kinds it takes O(K^2) time for each trade.
#pragma once

#include "trojka/tasks/vrtic/bundled/tiling/knapsack.hpp"

namespace trojka::vrtic::detail {

/// Any weights give a sound answer, zeros included. The test does not start if it might take far
/// longer than `steps`. The result is `no` or `unknown`.
Decision test_divisibility(const Puzzle& puzzle, const Weights& weights, std::uint64_t steps,
                           StepCounter& counter);

}  // namespace trojka::vrtic::detail
