// Fills part of a board as a combination of tilings would, and leaves a smaller puzzle.
//
// Each chosen segment copies its filling from one of the tilings: the one that keeps the pieces
// used so far nearest to the combination's average. That error stays at about a segment's worth,
// however many are filled, so the rest of the board can usually absorb it. O(pieces) time for each
// tiling in the combination.
#pragma once

#include <cstddef>
#include <vector>

#include "trojka/portable/random.hpp"
#include "trojka/tasks/vrtic/tuned/relaxation.hpp"

namespace trojka::vrtic::detail {

class PartialTiling {
public:
    /// Tries to fill `wanted` segments. The combination must be this puzzle's.
    PartialTiling(const Puzzle& puzzle, const Combination& combination, std::size_t wanted,
                  Random& random, StepCounter& counter);

    /// The segments and the pieces that are left.
    [[nodiscard]] const Puzzle& rest() const { return rest_; }

    /// Turns a solution of the rest into a solution of the whole puzzle.
    [[nodiscard]] Order complete(const Order& of_rest) const;

private:
    Puzzle rest_;
    Order laid_;
    std::vector<std::size_t> laid_before_;  // for each segment of the rest
};

}  // namespace trojka::vrtic::detail
