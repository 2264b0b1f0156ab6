// Decides a puzzle by filling its segments one at a time, the shortest first.
//
// Four things cut the search short without losing a solution:
// - Subset sums show which partial fillings can be finished.
// - A filling never holds several pieces whose lengths sum to that of a piece it leaves unused.
//   That piece will lie in a later segment, and could trade places with them.
// - The pieces left cannot outweigh the heaviest tiling of the segments left.
// - A state that failed once is not entered again.
// It takes exponential time at worst, so it answers "unknown" when its budget runs out.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "trojka/tasks/vrtic/bundled/tiling/heaviest_tiling.hpp"
#include "trojka/tasks/vrtic/bundled/tiling/memo.hpp"
#include "trojka/tasks/vrtic/bundled/tiling/subset_sums.hpp"

namespace trojka::vrtic::detail {

class BinCompletion {
public:
    /// A larger board is beyond the search, and would overflow the stack.
    static constexpr std::size_t max_segments = 1000;

    /// Some pieces of one kind, put in one segment.
    struct Take {
        std::size_t segment;
        Kind kind;
        std::uint32_t copies;
    };

    /// The cells that a segment lends to an empty neighbour, and that it borrows from one.
    using Moves = std::pair<Length, Length>;

    /// The search calls this for each case that it enters, with the filling of the last of the
    /// `depth` segments that are filled.
    using Witness = std::function<void(std::size_t depth, Moves, const std::vector<Take>&)>;

    /// The weights may be empty.
    BinCompletion(const Puzzle& puzzle, Weights weights, StepCounter& counter)
        : board_(puzzle.board),
          lengths_(puzzle.pieces.lengths),
          left_(puzzle.pieces.counts),
          weights_(std::move(weights)),
          counter_(counter) {
        if (!weights_.empty())
            knapsack_.emplace(puzzle.pieces, weights_, largest_size(board_), counter);
    }

    /// This function may be called only once.
    Decision decide(std::uint64_t steps, Witness witness = {}) {
        witness_ = std::move(witness);
        if (board_.size() > max_segments) return Decision::unknown();
        last_step_ = counter_.spent() + steps;
        prepare();
        if (visit(0)) return Decision::yes(order());
        return gave_up_ ? Decision::unknown() : Decision::no({Refutation::Method::cases, weights_});
    }

private:
    static constexpr std::size_t max_memo_bytes = std::size_t{96} << 20U;
    static constexpr std::size_t max_table_words = std::size_t{1} << 23U;
    static constexpr std::size_t max_takes = 5000;

    /// The sums below 64 of the pieces in a filling, as bits.
    struct Sums {
        std::uint64_t of_any = 0;
        std::uint64_t of_several = 0;

        [[nodiscard]] Sums with(Length length, std::uint32_t copies) const {
            Sums sums = *this;
            for (Length added = length; copies-- > 0 && bit(added) != 0; added += length) {
                sums.of_several |= sums.of_any << length;
                sums.of_any |= sums.of_several | bit(length);
            }
            return sums;
        }
    };

    static std::uint64_t bit(Length sum) { return sum < 64 ? std::uint64_t{1} << sum : 0; }

    void prepare() {
        sequence_.resize(board_.size());
        std::iota(sequence_.begin(), sequence_.end(), 0U);
        std::stable_sort(sequence_.begin(), sequence_.end(),
                         [&](std::size_t one, std::size_t other) {
                             return board_[one].length < board_[other].length;
                         });
        filled_.resize(board_.size());
        tables_.resize(board_.size());
        moves_.resize(board_.size());
        depth_field_ = state_.add_field(static_cast<std::uint32_t>(board_.size()));
        for (Kind kind = 0; kind < left_.size(); ++kind) {
            laid_fields_.push_back(state_.add_field(left_[kind]));
            if (left_[kind] > 0) unused_ |= bit(lengths_[kind]);
        }
        for (const Segment& segment : board_) {
            borrow_fields_.push_back(segment.loose ? state_.add_field(1) : State::Field());
        }
    }

    bool out_of_budget(std::uint64_t steps) {
        gave_up_ = gave_up_ || counter_.spent() + steps > last_step_ || takes_.size() > max_takes ||
                   table_words_ > max_table_words;
        if (!gave_up_) counter_.spend(steps);
        return gave_up_;
    }

    /// An index outside the board, such as the one before the first segment, counts as a firm end.
    [[nodiscard]] bool is_loose(std::size_t segment) const {
        return segment < board_.size() && board_[segment].loose;
    }

    /// Gives the cells borrowed across the end of `segment`. The state records this only while just
    /// one side of the cut is filled, and otherwise it is 0.
    [[nodiscard]] Length borrowed_after(std::size_t segment) const {
        return is_loose(segment) ? state_.bit(borrow_fields_[segment]) : 0;
    }

    /// Gives the least and the most cells that may be borrowed across the end of `segment`. If the
    /// `neighbour` across that cut is filled, the number is already fixed.
    [[nodiscard]] std::pair<Length, Length> borrow_range(std::size_t segment,
                                                         std::size_t neighbour) const {
        if (is_loose(segment) && !filled_[neighbour]) return {0, 1};
        return {borrowed_after(segment), borrowed_after(segment)};
    }

    bool is_too_heavy() {
        if (!knapsack_) return false;
        counter_.spend(4 * board_.size());
        Frontier frontier;
        for (std::size_t segment = 0; segment < board_.size(); ++segment) {
            if (!filled_[segment]) {
                frontier.pass(board_[segment], *knapsack_);
                continue;
            }
            const Weight weight = frontier.heaviest[borrowed_after(segment - 1)];
            frontier.heaviest = {unfillable, unfillable};
            frontier.heaviest[borrowed_after(segment)] = weight;
        }
        return frontier.heaviest[0] < total_weight(left_, weights_);
    }

    void report(std::size_t depth) const {
        const auto earlier = std::find_if(takes_.rbegin(), takes_.rend(), [&](Take taken) {
            return taken.segment != sequence_[depth - 1];
        });
        witness_(depth, moves_[depth - 1], {earlier.base(), takes_.end()});
    }

    bool visit(std::size_t depth) {
        // The last segment has just the room for what is left.
        if (depth + 1 >= board_.size()) return true;
        if (memo_.contains(state_) || is_too_heavy()) return false;
        if (witness_ && depth > 0) report(depth);
        const std::size_t segment = sequence_[depth];
        const Length largest = board_[segment].length + 1;
        if (tables_made_ == depth) {
            ++tables_made_;
            table_words_ += SubsetSums::words_needed(left_.size(), largest);
        }
        if (out_of_budget(100 + 10 * SubsetSums::words_needed(left_.size(), largest))) return false;
        tables_[depth].compute(lengths_, left_, largest);

        filled_[segment] = true;
        state_.add(depth_field_, 1);
        if (choose_size(depth)) return true;
        state_.remove(depth_field_, 1);
        filled_[segment] = false;
        memo_.insert(state_);
        return false;
    }

    bool choose_size(std::size_t depth) {
        const std::size_t segment = sequence_[depth];
        const auto [least_lent, max_lent] = borrow_range(segment - 1, segment - 1);
        const auto [least_borrowed, max_borrowed] = borrow_range(segment, segment + 1);
        // The smallest size is tried first, since short segments are the ones that need scarce
        // pieces.
        for (Length lent = max_lent + 1; lent-- > least_lent;) {
            for (Length borrowed = least_borrowed; borrowed <= max_borrowed; ++borrowed) {
                const auto flip_choices = [&] {
                    if (lent > 0) state_.flip(borrow_fields_[segment - 1], lent);
                    state_.flip(borrow_fields_[segment], borrowed);
                };
                flip_choices();
                moves_[depth] = {lent - least_lent, borrowed - least_borrowed};
                const Length size = board_[segment].length + borrowed - lent;
                if (fill(depth, static_cast<Kind>(left_.size()), size, {})) return true;
                flip_choices();
            }
        }
        return false;
    }

    /// Fills `room` with the kinds below `kinds`, long pieces first, and goes on to the next
    /// segment.
    bool fill(std::size_t depth, Kind kinds, Length room, Sums sums) {
        if (room == 0) return visit(depth + 1);
        const SubsetSums& table = tables_[depth];
        for (Kind kind = kinds; table.can_fill(kind, room);) {
            const Length length = lengths_[--kind];
            if (length > room) continue;
            for (std::uint32_t copies = std::min(left_[kind], room / length); copies > 0;
                 --copies) {
                if (out_of_budget(15)) return false;
                const Length rest = room - copies * length;
                if (!table.can_fill(kind, rest)) continue;
                const Sums more = sums.with(length, copies);
                if ((more.of_several & unused_) != 0) continue;
                take({sequence_[depth], kind, copies});
                if (fill(depth, kind, rest, more)) return true;
                put_back();
            }
        }
        return false;
    }

    void take(Take taken) {
        takes_.push_back(taken);
        left_[taken.kind] -= taken.copies;
        state_.add(laid_fields_[taken.kind], taken.copies);
        if (left_[taken.kind] == 0) unused_ &= ~bit(lengths_[taken.kind]);
    }

    void put_back() {
        const Take taken = takes_.back();
        takes_.pop_back();
        left_[taken.kind] += taken.copies;
        state_.remove(laid_fields_[taken.kind], taken.copies);
        unused_ |= bit(lengths_[taken.kind]);
    }

    Order order() {
        for (Kind kind = 0; kind < left_.size(); ++kind) {
            if (left_[kind] > 0) takes_.push_back({sequence_.back(), kind, left_[kind]});
        }
        std::stable_sort(takes_.begin(), takes_.end(),
                         [](Take one, Take other) { return one.segment < other.segment; });
        Order order;
        for (const Take& taken : takes_) order.insert(order.end(), taken.copies, taken.kind);
        return order;
    }

    const Board& board_;
    const std::vector<Length>& lengths_;
    Counts left_;
    Weights weights_;
    std::optional<Knapsack> knapsack_;
    StepCounter& counter_;
    std::uint64_t last_step_ = 0;
    bool gave_up_ = false;

    std::vector<std::size_t> sequence_;  // the segments, in the order that they are filled
    std::vector<bool> filled_;
    std::vector<Take> takes_;
    std::vector<Moves> moves_;  // by depth
    Witness witness_;
    std::uint64_t unused_ = 0;  // the lengths below 64 of which a piece is left, as bits
    std::vector<SubsetSums> tables_;
    std::size_t tables_made_ = 0;
    std::size_t table_words_ = 0;

    State state_;
    State::Field depth_field_;
    std::vector<State::Field> laid_fields_;
    std::vector<State::Field> borrow_fields_;
    Memo memo_{max_memo_bytes};
};

}  // namespace trojka::vrtic::detail
