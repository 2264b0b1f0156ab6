// Closes in on the least largest dissatisfaction.
//
// Some optimum gives each cycle a run of the sorted bags (docs/vrtic.md has the proof), so a
// threshold can be met just if the cycles' lengths tile its board. A tiling lowers the upper bound
// to its cost, and a refutation raises the lower bound. A bisection tries O(log N) thresholds.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <utility>
#include <vector>

#include "trojka/portable/bounds.hpp"
#include "trojka/tasks/vrtic/bundled/cycles.hpp"
#include "trojka/tasks/vrtic/bundled/thresholds.hpp"

namespace trojka::vrtic::detail {

class Bisection {
public:
    /// After an undecided threshold, a bisection seeks tilings above it or refutations below it.
    enum class Seek { tilings, refutations };

    /// The input must be valid. The thresholds from `ceiling` up are not tried.
    Bisection(const Input& input, StepCounter& counter, std::uint64_t ceiling = UINT64_MAX)
        : Bisection(Cycles(input), SortedBags(input.bags), counter, ceiling) {}

    Bisection(Cycles cycles, SortedBags bags, StepCounter& counter,
              std::uint64_t ceiling = UINT64_MAX)
        : counter_(counter),
          cycles_(std::move(cycles)),
          sorted_(std::move(bags.sizes)),
          candidates_(std::move(bags.candidates)) {
        const Counts& counts = pieces().counts;
        for (Kind kind = 0; kind < counts.size(); ++kind)
            best_.insert(best_.end(), counts[kind], kind);
        cost_ = cost_of(sorted_, pieces(), best_);
        high_ = index_of(std::min(cost_, ceiling));
    }

    [[nodiscard]] const Pieces& pieces() const { return cycles_.pieces(); }
    [[nodiscard]] bool is_closed() const { return low_ >= high_; }
    [[nodiscard]] Bounds bounds() const { return {candidates_[low_], cost_}; }

    /// `decide` takes a Puzzle and returns a Decision.
    template <class Decide>
    void bisect(Seek seek, Decide decide) {
        std::size_t low = low_;
        std::size_t high = high_;
        while (low < high) {
            const std::size_t middle = low + (high - low) / 2;
            if (test(middle, decide) == Result::unknown) {
                if (seek == Seek::tilings) low = middle + 1;
                if (seek == Seek::refutations) high = middle;
            }
            low = std::max(low, low_);
            high = std::min(high, high_);
        }
    }

    /// Tries the lower bound itself.
    template <class Decide>
    void test_lowest(Decide decide) {
        if (!is_closed()) test(low_, decide);
    }

    /// Gives the best distribution so far.
    [[nodiscard]] Answer answer() const {
        return {cost_, cycles_.deal(sorted_, best_), bounds().lower};
    }

    [[nodiscard]] Puzzle lowest_puzzle() const { return puzzle_at(low_); }

    /// Gives the puzzle just below the lower bound, which must be above 0.
    [[nodiscard]] Puzzle refuted_puzzle() const { return puzzle_at(low_ - 1); }

    [[nodiscard]] const Refutation& refutation() const { return refutation_; }

private:
    [[nodiscard]] std::size_t index_of(std::uint64_t threshold) const {
        return static_cast<std::size_t>(
            std::lower_bound(candidates_.begin(), candidates_.end(), threshold) -
            candidates_.begin());
    }

    [[nodiscard]] Puzzle puzzle_at(std::size_t index) const {
        return {board_for(sorted_, candidates_[index]), pieces()};
    }

    template <class Decide>
    Result test(std::size_t index, Decide& decide) {
        counter_.spend(sorted_.size());
        Decision decision = decide(puzzle_at(index));
        if (decision.result == Result::no) {
            low_ = index + 1;
            refutation_ = std::move(decision.refutation);
        }
        if (decision.result == Result::yes) accept(std::move(decision.order), index);
        return decision.result;
    }

    /// No method is trusted: the tiling must use the pieces, and cost what the bounds allow.
    void accept(Order order, std::size_t index) {
        Counts used(pieces().counts.size());
        for (const Kind kind : order) ++used.at(kind);
        const std::uint64_t cost =
            used == pieces().counts ? cost_of(sorted_, pieces(), order) : UINT64_MAX;
        if (cost > candidates_[index] || cost < candidates_[low_]) {
            throw std::logic_error("a tiling contradicts the bounds");
        }
        best_ = std::move(order);
        cost_ = cost;
        high_ = index_of(cost);
    }

    StepCounter& counter_;
    Cycles cycles_;
    std::vector<std::uint64_t> sorted_;
    std::vector<std::uint64_t> candidates_;
    std::size_t low_ = 0;  // the candidates in [low_, high_) are open
    std::size_t high_ = 0;
    Refutation refutation_;
    Order best_;
    std::uint64_t cost_ = 0;
};

}  // namespace trojka::vrtic::detail
