#include "trojka/tasks/vrtic/tuned/divisibility.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "trojka/tasks/vrtic/tuned/lattice.hpp"

namespace trojka::vrtic::detail {
namespace {

using Vector = Lattice::Vector;

/// Calls visit(lent, borrowed, size) for each size that a segment can have.
template <class Visit>
void for_each_size(const Board& board, std::size_t index, Visit visit) {
    for (Length lent = 0; lent <= (index > 0 && board[index - 1].loose ? 1U : 0U); ++lent) {
        for (Length borrowed = 0; borrowed <= (board[index].loose ? 1U : 0U); ++borrowed) {
            visit(lent, borrowed, board[index].length + borrowed - lent);
        }
    }
}

/// Makes the supply of pieces unlimited. Then a heaviest filling, less any one piece, is a heaviest
/// filling of the smaller size.
Pieces endless(Pieces pieces) {
    for (std::uint32_t& count : pieces.counts) count = count > 0 ? UINT32_MAX : 0;
    return pieces;
}

class Trades {
public:
    Trades(const Puzzle& puzzle, const Weights& weights, StepCounter& counter)
        : board_(puzzle.board),
          pieces_(puzzle.pieces),
          weights_(weights),
          counter_(counter),
          needed_(total_weight(pieces_.counts, weights)),
          slack_(largest_size(board_) + std::size_t{1}, -1),
          knapsack_(endless(pieces_), weights, largest_size(board_), counter),
          lattice_(weights.size()) {}

    Decision decide() {
        std::optional<Vector> counts = trade_cuts();
        if (!counts) return Decision::no(Refutation::by(weights_));
        for (Kind kind = 0; kind < counts->size(); ++kind) (*counts)[kind] -= pieces_.counts[kind];
        trade_fillings_until(*counts);
        const std::optional<Lattice::Residues> residues = lattice_.separate(*counts);
        if (!residues) return Decision::unknown();
        return Decision::no(
            {.weights = weights_, .residues = residues->values, .modulus = residues->modulus});
    }

private:
    using ByBorrowing = std::array<Weight, 2>;

    /// For each cut, the heaviest tiling of the board after it.
    [[nodiscard]] std::vector<ByBorrowing> heaviest_endings() const {
        std::vector<ByBorrowing> after(board_.size() + 1, {unfillable, unfillable});
        after.back()[0] = 0;
        for (std::size_t index = board_.size(); index-- > 0;) {
            for_each_size(board_, index, [&](Length lent, Length borrowed, Length size) {
                const Weight weight = knapsack_.weight(size) + after[index + 1][borrowed];
                after[index][lent] = std::max(after[index][lent], weight);
            });
        }
        return after;
    }

    /// Adds a trade wherever two ways along the board meet. Returns the counts of one tiling.
    std::optional<Vector> trade_cuts() {
        const std::vector<ByBorrowing> after = heaviest_endings();
        ByBorrowing before{0, unfillable};
        std::array<std::optional<Vector>, 2> counts{Vector(weights_.size()), std::nullopt};
        for (std::size_t index = 0; index < board_.size(); ++index) {
            ByBorrowing next{unfillable, unfillable};
            std::array<std::optional<Vector>, 2> next_counts;
            for_each_size(board_, index, [&](Length lent, Length borrowed, Length size) {
                const Weight weight = before[lent] + knapsack_.weight(size);
                const Weight slack = weight + after[index + 1][borrowed] - needed_;
                if (slack < 0) return;
                slack_[size] = std::max(slack_[size], slack);
                next[borrowed] = std::max(next[borrowed], weight);
                Vector way = with_filling(counts[lent].value(), size);
                if (next_counts[borrowed]) add_trade(way, *next_counts[borrowed]);
                next_counts[borrowed] = std::move(way);
            });
            before = next;
            counts = std::move(next_counts);
        }
        return counts[0];
    }

    /// Any filling is a chain of steps, each a piece added to a smaller size. A step's trade is its
    /// difference from the heaviest filling. Stops once the trades suffice.
    void trade_fillings_until(const Vector& wanted) {
        for (auto size = static_cast<Length>(slack_.size() - 1); size > 0; --size) {
            if (slack_[size] < 0) continue;
            if (!lattice_.separate(wanted)) return;
            const Vector heaviest = with_filling(Vector(weights_.size()), size);
            for (Kind kind = 0; kind < weights_.size() && pieces_.lengths[kind] <= size; ++kind) {
                const Length smaller = size - pieces_.lengths[kind];
                const Weight loss =
                    knapsack_.weight(size) - knapsack_.weight(smaller) - weights_[kind];
                if (pieces_.counts[kind] == 0 || loss > slack_[size]) continue;
                slack_[smaller] = std::max(slack_[smaller], slack_[size] - loss);
                Vector step = with_filling(Vector(weights_.size()), smaller);
                ++step[kind];
                add_trade(std::move(step), heaviest);
            }
        }
    }

    [[nodiscard]] Vector with_filling(Vector counts, Length size) const {
        counter_.spend(50 + counts.size() + size / 4);
        knapsack_.for_each_piece(size, [&](Kind kind, Length copies) { counts[kind] += copies; });
        return counts;
    }

    void add_trade(Vector one, const Vector& other) {
        counter_.spend(one.size() * one.size());
        for (Kind kind = 0; kind < one.size(); ++kind) one[kind] -= other[kind];
        lattice_.add(std::move(one));
    }

    const Board& board_;
    const Pieces& pieces_;
    const Weights& weights_;
    StepCounter& counter_;
    Weight needed_;
    std::vector<Weight> slack_;  // by size: how much a filling may lose, or -1 if none can occur
    Knapsack knapsack_;
    Lattice lattice_;
};

}  // namespace

Decision test_divisibility(const Puzzle& puzzle, const Weights& weights, std::uint64_t steps,
                           StepCounter& counter) {
    constexpr std::size_t max_table_bits = std::size_t{1} << 30U;
    const std::size_t kinds = weights.size();
    const std::size_t trades = 2 * puzzle.board.size() + kinds * largest_size(puzzle.board);
    if (trades * kinds > steps || knapsack_sizes(puzzle) * kinds > max_table_bits)
        return Decision::unknown();
    return Trades(puzzle, weights, counter).decide();
}

}  // namespace trojka::vrtic::detail
