// The puzzle that Vrtić reduces to: fill every segment of a board exactly, using all the pieces.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "trojka/tasks/vrtic/model.hpp"

namespace trojka::vrtic::detail {

using Length = std::uint32_t;
using Kind = std::uint32_t;
using Counts = std::vector<std::uint32_t>;

/// There are counts[kind] pieces of length lengths[kind], perhaps none. The lengths increase.
struct Pieces {
    std::vector<Length> lengths;
    Counts counts;
};

/// A stretch between two cuts. If its end is loose, it may borrow one cell from the next segment.
/// The last segment's end is firm, and a segment after a loose end has a cell to lend.
struct Segment {
    Length length = 0;
    bool loose = false;
};

using Board = std::vector<Segment>;

/// The most cells that the segment can have.
inline Length largest_size(Segment segment) { return segment.length + (segment.loose ? 1 : 0); }

/// The most cells that any segment can have.
inline Length largest_size(const Board& board) {
    Length largest = 0;
    for (const Segment& segment : board) largest = std::max(largest, largest_size(segment));
    return largest;
}

/// The pieces are as long in total as the board.
struct Puzzle {
    Board board;
    Pieces pieces;
};

/// The kinds of the pieces, from left to right.
using Order = std::vector<Kind>;

using Weight = std::int64_t;
/// Each kind has a weight.
using Weights = std::vector<Weight>;

/// Why a puzzle has no solution. docs/certificate.md has the arguments.
struct Refutation {
    enum class Method { weights, cases, counts };

    Method method = Method::weights;
    /// These may be empty if the proof is a tree of cases.
    Weights weights{};
    /// If this is not 0, the proof leaves out segments longer than it, and no weight is above 0.
    Length limit = 0;
    /// Each kind may have a residue. Only tilings whose residues sum to the pieces' own are
    /// weighed.
    std::vector<std::int64_t> residues{};
    std::int64_t modulus = 1;

    static Refutation by(Weights weights) { return {Method::weights, std::move(weights)}; }
};

/// A method's result on a puzzle. A `no` is always proved.
struct Decision {
    enum class Result { yes, no, unknown };

    static Decision yes(Order order) { return {Result::yes, std::move(order)}; }
    static Decision no(Refutation why) { return {Result::no, {}, std::move(why)}; }
    static Decision unknown() { return {Result::unknown, {}}; }

    Result result = Result::unknown;
    Order order;
    Refutation refutation{};
};

using Result = Decision::Result;

/// Counts work in steps of roughly a nanosecond. Budgets are set in steps and never in time, so
/// that a search takes the same course on every run.
class StepCounter {
public:
    /// `poll` is called every so often, and may throw to end the search.
    void set_poll(std::function<void()> poll) { poll_ = std::move(poll); }

    void spend(std::uint64_t steps) {
        constexpr std::uint64_t poll_interval = 200'000;
        spent_ += steps;
        if (spent_ < next_poll_ || !poll_) return;
        next_poll_ = spent_ + poll_interval;
        poll_();
    }

    [[nodiscard]] std::uint64_t spent() const { return spent_; }

private:
    std::function<void()> poll_;
    std::uint64_t spent_ = 0;
    std::uint64_t next_poll_ = 0;
};

}  // namespace trojka::vrtic::detail
