// The part of a puzzle that a pattern programme takes, when the whole would be too large.
//
// Segments past a limit are left out. Pieces below a shortest length are taken to be *filler*,
// which never runs out, and whose cells are only counted. Both can only make the puzzle easier.
//
// A segment that is too short for any other piece costs a cell of filler for each of its own. That
// cost is linear, so each of its two cuts can be placed with no regard to the other. The board
// therefore falls into short chains, of neighbours whose loose cuts must be placed together.
#pragma once

#include <map>
#include <tuple>

#include "trojka/tasks/vrtic/bundled/tiling/puzzle.hpp"

namespace trojka::vrtic::detail {

struct Extent {
    Length limit = UINT32_MAX;
    /// Single cells are always filler.
    Length shortest = 2;

    [[nodiscard]] bool has_both_bounds() const { return limit < UINT32_MAX && shortest > 2; }
    bool operator==(const Extent&) const = default;
};

struct Chain {
    std::vector<Length> lengths;
    /// Whether the cuts before and after the chain are loose, which costs nothing.
    bool may_lend = false;
    bool may_borrow = false;

    bool operator<(const Chain& other) const {
        return std::tie(lengths, may_lend, may_borrow) <
               std::tie(other.lengths, other.may_lend, other.may_borrow);
    }
};

/// It takes O(segments log segments) time to make.
struct BoardEnd {
    BoardEnd(const Puzzle& puzzle, Extent wanted);

    Extent extent;
    /// Every size that filler can fill is a sum of these lengths, of which the first is always 1.
    std::vector<Length> filler{1};
    /// This is each size's cost in cells of filler. A cell that no filler can fill costs a quarter
    /// more, which is enough to make a programme that needs one exceed the supply.
    std::vector<double> costs;
    /// The board has so many copies of each chain.
    std::map<Chain, int> chains;
    /// The chains can be filled only if they cost this much at most.
    double supply = 0;
    /// They may also use only so many pieces, since each segment past the limit needs some.
    double spare_pieces = 0;
};

}  // namespace trojka::vrtic::detail
