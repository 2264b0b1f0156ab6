#include "trojka/tasks/vrtic/tuned/rounding.hpp"

#include <algorithm>
#include <limits>
#include <optional>

#include "trojka/tasks/vrtic/bundled/tiling/heaviest_tiling.hpp"

namespace trojka::vrtic::detail {
namespace {

/// Chooses mostly the shortest segments, as long ones are the best at absorbing an error. On a
/// large board they are chosen in runs, since each edge of a run pins a loose cut.
std::vector<bool> choose_segments(const Board& board, std::size_t wanted, Random& random) {
    const std::size_t run = std::clamp<std::size_t>(wanted / 64, 1, 32);
    std::vector<std::pair<std::uint64_t, std::size_t>> runs;
    for (std::size_t start = 0; start < board.size(); start += run) {
        std::uint64_t length = 0;
        for (std::size_t index = start; index < std::min(start + run, board.size()); ++index) {
            length += board[index].length + 1;
        }
        runs.emplace_back(length * random.between(1000, 1500), start);
    }
    std::ranges::sort(runs);
    std::vector<bool> chosen(board.size());
    for (const auto& [rank, start] : runs) {
        for (std::size_t index = start; index < std::min(start + run, board.size()) && wanted > 0;
             ++index, --wanted) {
            chosen[index] = true;
        }
    }
    return chosen;
}

/// Tracks how far the pieces used are from what the combination would have used.
class Balance {
public:
    Balance(const Puzzle& puzzle, const Combination& combination, Random& random,
            StepCounter& counter)
        : combination_(combination), error_(puzzle.pieces.counts.size()), copies_(error_.size()) {
        for (const Column& column : combination)
            tilings_.emplace_back(puzzle, column.weights, counter);
        // Without some noise, a board of equal segments would be rounded the same way every time.
        for (double& error : error_) error = static_cast<double>(random.below(501)) / 1000 - 0.25;
    }

    /// Chooses the best tiling to copy the segment from, if any fits the pieces left and the
    /// lending.
    const HeaviestTiling* choose(std::size_t segment, std::optional<Length> lent,
                                 const Counts& left) {
        add_average(segment, -1);
        const HeaviestTiling* best = nullptr;
        double least = std::numeric_limits<double>::infinity();
        for (const HeaviestTiling& tiling : tilings_) {
            if (lent && tiling.lent(segment) != *lent) continue;
            const double change = change_in_error(tiling, segment, left);
            if (change >= least) continue;
            least = change;
            best = &tiling;
        }
        if (best == nullptr) {
            add_average(segment, 1);
        } else {
            best->for_each_piece(segment,
                                 [&](Kind kind, Length copies) { error_[kind] += copies; });
        }
        return best;
    }

private:
    void add_average(std::size_t segment, double sign) {
        for (std::size_t index = 0; index < tilings_.size(); ++index) {
            const double share = sign * combination_[index].share;
            tilings_[index].for_each_piece(
                segment, [&](Kind kind, Length copies) { error_[kind] += share * copies; });
        }
    }

    /// Gives the change in the squared error, in which scarce kinds count for more. The change is
    /// infinite if the pieces run out.
    double change_in_error(const HeaviestTiling& tiling, std::size_t segment, const Counts& left) {
        double change = 0;
        tiling.for_each_piece(segment, [&](Kind kind, Length copies) {
            change += copies * (2 * (error_[kind] + copies_[kind]) + copies) / (left[kind] + 1);
            copies_[kind] += copies;
            if (copies_[kind] > left[kind]) change = std::numeric_limits<double>::infinity();
        });
        tiling.for_each_piece(segment, [&](Kind kind, Length /*copies*/) { copies_[kind] = 0; });
        return change;
    }

    const Combination& combination_;
    std::vector<HeaviestTiling> tilings_;
    std::vector<double> error_;
    Counts copies_;  // all zero between calls
};

}  // namespace

PartialTiling::PartialTiling(const Puzzle& puzzle, const Combination& combination,
                             std::size_t wanted, Random& random, StepCounter& counter)
    : rest_{{}, puzzle.pieces} {
    const std::vector<bool> chosen = choose_segments(puzzle.board, wanted, random);
    Balance balance(puzzle, combination, random, counter);
    Counts& left = rest_.pieces.counts;
    std::optional<Length> lent = 0;  // by the next segment, if the last one settled that
    for (std::size_t index = 0; index < puzzle.board.size(); ++index) {
        const HeaviestTiling* const tiling =
            chosen[index] ? balance.choose(index, lent, left) : nullptr;
        if (tiling == nullptr) {
            const Segment& segment = puzzle.board[index];
            rest_.board.push_back({segment.length - lent.value_or(0), segment.loose});
            laid_before_.push_back(laid_.size());
            lent.reset();
            continue;
        }
        if (!lent) rest_.board.back() = {rest_.board.back().length + tiling->lent(index), false};
        lent = tiling->borrowed(index);
        tiling->for_each_piece(index, [&](Kind kind, Length copies) {
            counter.spend(10 * combination.size());
            laid_.insert(laid_.end(), copies, kind);
            left[kind] -= copies;
        });
    }
}

Order PartialTiling::complete(const Order& of_rest) const {
    Order order;
    auto laid = laid_.begin();
    auto next = of_rest.begin();
    std::size_t position = 0;
    std::size_t end = 0;
    for (std::size_t index = 0; index < rest_.board.size(); ++index) {
        const auto before = laid_.begin() + static_cast<std::ptrdiff_t>(laid_before_[index]);
        order.insert(order.end(), laid, before);
        laid = before;
        for (end += rest_.board[index].length; position < end; ++next) {
            position += rest_.pieces.lengths[*next];
            order.push_back(*next);
        }
    }
    order.insert(order.end(), laid, laid_.end());
    return order;
}

}  // namespace trojka::vrtic::detail
