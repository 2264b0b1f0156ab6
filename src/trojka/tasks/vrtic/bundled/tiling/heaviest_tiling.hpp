// Finds the heaviest tiling of a board, when each kind has a weight and each segment may draw on
// all the pieces.
//
// Each segment takes the heaviest filling of its size, and a pass along the board chooses which
// loose ends borrow. All sums are integers, so if this tiling weighs less than the puzzle's own
// pieces, those pieces tile nothing. O(segments) time after the knapsack.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "trojka/tasks/vrtic/bundled/tiling/knapsack.hpp"

namespace trojka::vrtic::detail {

/// The heaviest tiling up to a cut, by how many cells are borrowed across it.
struct Frontier {
    std::array<Weight, 2> heaviest{0, unfillable};

    /// Moves past a segment. Bit b of the result is the best number of cells for the segment to
    /// lend if it borrows b.
    unsigned pass(Segment segment, const Knapsack& knapsack) {
        // Nothing here branches on the segment, which would be unpredictable.
        const auto loose = static_cast<Length>(segment.loose);
        const Weight whole = knapsack.weight(segment.length);
        const Weight less = segment.length == 0 ? unfillable : knapsack.weight(segment.length - 1);
        const Weight more = knapsack.weight(segment.length + loose);
        const std::array<Weight, 2> keeping{heaviest[0] + whole, heaviest[0] + more};
        const std::array<Weight, 2> lending{heaviest[1] + less, heaviest[1] + whole};
        const Weight if_firm = unfillable * (1 - loose);
        heaviest = {std::max(std::max(keeping[0], lending[0]), unfillable),
                    std::max(std::max(keeping[1], lending[1]), unfillable) * loose + if_firm};
        return static_cast<unsigned>(lending[0] > keeping[0]) |
               static_cast<unsigned>(lending[1] > keeping[1]) << 1U;
    }
};

class HeaviestTiling {
public:
    /// The puzzle must outlive this object.
    HeaviestTiling(const Puzzle& puzzle, const Weights& weights, StepCounter& counter)
        : puzzle_(&puzzle),
          knapsack_(puzzle.pieces, weights, largest_size(puzzle.board), counter),
          lent_(puzzle.board.size() + 1) {
        const Board& board = puzzle.board;
        counter.spend(1000 + 20 * board.size());
        Frontier frontier;
        Bits* const first = lent_.data();
        Bits* next = first;
        for (const Segment segment : board)
            *next++ = static_cast<Bits>(frontier.pass(segment, knapsack_));
        for (unsigned lent = 0; next != first; *next = static_cast<Bits>(lent))
            lent = static_cast<unsigned>(*--next) >> lent & 1U;
        slack_ = frontier.heaviest[0] - total_weight(puzzle.pieces.counts, weights);
    }

    /// Gives how much more this tiling weighs than the puzzle's pieces.
    [[nodiscard]] Weight slack() const { return slack_; }

    /// Whether this tiling proves the puzzle unsolvable. If so, the members below must not be
    /// called.
    [[nodiscard]] bool refutes() const { return slack_ < 0; }

    /// A segment lends 0 or 1 cells to the one before it, and borrows 0 or 1 from the one after.
    [[nodiscard]] Length lent(std::size_t segment) const {
        return static_cast<Length>(lent_[segment]);
    }
    [[nodiscard]] Length borrowed(std::size_t segment) const { return lent(segment + 1); }

    [[nodiscard]] Length size_of(std::size_t segment) const {
        return puzzle_->board[segment].length + borrowed(segment) - lent(segment);
    }

    /// Calls visit(kind, copies) for the pieces in a segment.
    template <class Visit>
    void for_each_piece(std::size_t segment, Visit visit) const {
        knapsack_.for_each_piece(size_of(segment), visit);
    }

    /// Gives, for each kind, how many more pieces this tiling uses than the puzzle has.
    [[nodiscard]] std::vector<double> excess() const {
        const Counts& counts = puzzle_->pieces.counts;
        std::vector<double> excess(counts.size());
        const auto add = [&](Length size, std::uint32_t segments) {
            if (segments == 0) return;
            knapsack_.for_each_piece(
                size, [&](Kind kind, Length copies) { excess[kind] += copies * segments; });
        };
        // Small sizes recur, so each is traced once.
        std::array<std::uint32_t, 128> segments_of_size{};
        for (std::size_t segment = 0; segment < puzzle_->board.size(); ++segment) {
            const Length size = size_of(segment);
            if (size < segments_of_size.size()) {
                ++segments_of_size[size];
            } else {
                add(size, 1);
            }
        }
        for (Length size = 1; size < segments_of_size.size(); ++size)
            add(size, segments_of_size[size]);
        for (Kind kind = 0; kind < counts.size(); ++kind) excess[kind] -= counts[kind];
        return excess;
    }

private:
    /// This is an enum because a plain byte may alias anything, so each store to one would make the
    /// compiler reload every other value.
    enum class Bits : std::uint8_t {};

    const Puzzle* puzzle_;
    Knapsack knapsack_;
    std::vector<Bits> lent_;
    Weight slack_ = 0;
};

}  // namespace trojka::vrtic::detail
