#include "trojka/tasks/vrtic/tuned/schedule.hpp"

#include <numeric>
#include <utility>

#include "trojka/tasks/vrtic/bundled/tiling/search.hpp"
#include "trojka/tasks/vrtic/tuned/dive.hpp"
#include "trojka/tasks/vrtic/tuned/divisibility.hpp"
#include "trojka/tasks/vrtic/tuned/negotiation.hpp"
#include "trojka/tasks/vrtic/tuned/patterns.hpp"

namespace trojka::vrtic::detail {
namespace {

using Seek = Bisection::Seek;

constexpr std::uint64_t millisecond = 1'000'000;  // in steps, roughly

/// Up to this many kinds, a relaxation over whole tilings is quick.
constexpr std::size_t quick_kinds = 40;

/// A few very long pieces, as in a random permutation, do not count as many kinds, because a search
/// places them quickly.
bool has_many_kinds(const Pieces& pieces) {
    constexpr std::size_t few_kinds = 16;
    constexpr Length great_length = 1000;
    const std::size_t count = std::accumulate(pieces.counts.begin(), pieces.counts.end(), 0U);
    return pieces.lengths.size() > few_kinds &&
           (count > quick_kinds || pieces.lengths.back() <= great_length);
}

/// Lists the ends that are tried: ever longer segments, and ever shorter pieces. A limit just past
/// the longest piece leaves out the segments that take several, which are the costly ones.
std::vector<Extent> ends_of(const Pieces& pieces) {
    const Length longest = pieces.lengths.back();
    std::vector<Extent> ends;
    for (Length limit = 16; limit < 8 * longest; limit *= 2) ends.push_back({.limit = limit});
    for (const Length eighths : {7U, 6U, 4U, 2U, 1U}) {
        const Length shortest = longest * eighths / 8 + 1;
        ends.push_back({.shortest = shortest});
        if (eighths <= 4) ends.push_back({longest + longest / 5, shortest});
    }
    return ends;
}

/// Estimates the work of an end's programme by its rows, which cost little if it has both bounds.
std::ptrdiff_t work_of(Extent end, const Puzzle& puzzle) {
    const auto holds = [&](Length length) { return end.shortest <= length && length <= end.limit; };
    const std::ptrdiff_t rows = std::ranges::count_if(puzzle.pieces.lengths, holds) +
                                std::ranges::count_if(puzzle.board, holds, &Segment::length);
    return end.has_both_bounds() ? rows / 4 : rows;
}

class Schedule {
public:
    Schedule(Bisection& bisection, StepCounter& counter)
        : bisection_(bisection), counter_(counter) {}

    void run() {
        constexpr std::uint64_t max_effort = 1U << 20U;
        bisection_.bisect(Seek::tilings, [this](const Puzzle& puzzle) {
            return search(puzzle, millisecond, counter_);
        });
        if (has_many_kinds(bisection_.pieces())) {
            // With a weight of -1 for each piece, the test is whether every segment can get one.
            refute_all({.weights = Weights(bisection_.pieces().lengths.size(), -1), .limit = 256});
            ends_ = ends_of(bisection_.pieces());
        }
        const auto bound = [this](const Puzzle& puzzle) { return try_to_refute(puzzle); };
        const auto settle = [this](const Puzzle& puzzle) { return try_everything(puzzle); };
        for (; !bisection_.is_closed(); effort_ = std::min(4 * effort_, max_effort)) {
            work_inwards();
            bisection_.bisect(Seek::refutations, bound);
            bisection_.test_lowest(settle);
            bisection_.bisect(Seek::tilings, settle);
        }
    }

private:
    /// The relaxation takes time that grows with the cube of the kinds, so it joins in late.
    [[nodiscard]] bool can_relax() const {
        const std::size_t kinds = bisection_.pieces().lengths.size();
        return kinds * kinds * kinds <= effort_ * quick_kinds * quick_kinds * quick_kinds;
    }

    /// Gives this round's steps, which are worth some milliseconds, and more on a large board.
    [[nodiscard]] std::uint64_t budget(std::uint64_t milliseconds, const Puzzle& puzzle) const {
        const std::uint64_t size = puzzle.board.size() * puzzle.pieces.lengths.size();
        return effort_ * (milliseconds * millisecond + 2000 * size);
    }

    /// Returns whether the lower bound rose.
    bool refute_all(const Scarcity& scarcity) {
        const std::uint64_t before = bisection_.bounds().lower;
        const Knapsack knapsack(bisection_.pieces(), scarcity.weights, scarcity.limit + 1,
                                counter_);
        bisection_.bisect(Seek::refutations, [&](const Puzzle& puzzle) {
            return shortfall_of(puzzle, scarcity, knapsack) > 0 ? Decision::no(scarcity)
                                                                : Decision::unknown();
        });
        return bisection_.bounds().lower > before;
    }

    /// Raises the lower bound by the cheapest end that is left, until that one can be filled. A
    /// tiling is sought then, and also whenever the programmes have been costly.
    void work_inwards() {
        std::uint64_t last_sought = counter_.spent();
        for (bool is_untried = true; !ends_.empty() && !bisection_.is_closed();) {
            const Puzzle lowest = bisection_.lowest_puzzle();
            const auto end = std::ranges::min_element(
                ends_, {}, [&](Extent one) { return work_of(one, lowest); });
            const Decision decision = programme_.solve(lowest, *end, effort_ * 3000 * millisecond);
            if (decision.result == Result::unknown) return;
            const bool has_risen = decision.result == Result::no && refute_all(decision.refutation);
            if (!has_risen) ends_.erase(end);
            is_untried = is_untried || has_risen;
            const std::uint64_t spent = counter_.spent();
            const bool is_due = spent - last_sought > std::min(2 * spent / 5, 300 * millisecond);
            if (is_due || (is_untried && !has_risen)) {
                const std::uint64_t steps =
                    spent / (has_risen ? 10 : 3) + std::min(spent, 50 * millisecond);
                bisection_.test_lowest(
                    [&](const Puzzle& puzzle) { return try_negotiation(puzzle, steps); });
                is_untried = false;
                last_sought = counter_.spent();
            }
            if (counter_.spent() > 400 * millisecond) find_fallback();
        }
    }

    /// The time may run out within a programme, so a good tiling is found once before.
    void find_fallback() {
        if (std::exchange(has_fallback_, true)) return;
        bisection_.bisect(Seek::tilings, [this](const Puzzle& puzzle) {
            return negotiate(puzzle, {}, 10 * millisecond, random_, counter_);
        });
    }

    /// The weights that refuted the highest threshold nearly refute the next.
    [[nodiscard]] Weights sharpest() const {
        Weights weights = bisection_.refutation().weights;
        weights.resize(bisection_.pieces().lengths.size());
        return weights;
    }

    Decision try_negotiation(const Puzzle& puzzle, std::uint64_t steps) {
        return negotiate(puzzle, sharpest(), steps, random_, counter_);
    }

    /// Until the relaxation joins in, a search refutes what only whole pieces rule out.
    Decision try_to_refute(const Puzzle& puzzle) {
        if (!can_relax()) return search(puzzle, 10 * effort_ * millisecond, counter_);
        Relaxed relaxed = relax(puzzle, combination_, budget(200, puzzle), counter_);
        combination_ = std::move(relaxed.combination);
        if (relaxed.result != Result::no) return Decision::unknown();
        return Decision::no(Refutation::by(std::move(relaxed.refutation)));
    }

    Decision try_everything(const Puzzle& puzzle) {
        const std::uint64_t steps = 60 * effort_ * millisecond;
        if (!can_relax()) return try_negotiation(puzzle, 4 * steps);
        Decision decision = dive(puzzle, combination_, {budget(60, puzzle), effort_ * millisecond},
                                 random_, counter_);
        if (decision.result != Result::unknown) return decision;
        for (const Weights& weights : {Weights(puzzle.pieces.lengths.size()), sharpest()}) {
            decision = test_divisibility(puzzle, weights, steps, counter_);
            if (decision.result == Result::no) return decision;
        }
        decision = search(puzzle, steps, counter_);
        if (decision.result != Result::unknown || effort_ == 1) return decision;
        return try_negotiation(puzzle, steps);
    }

    Bisection& bisection_;
    StepCounter& counter_;
    std::uint64_t effort_ = 1;
    Random random_{1};
    bool has_fallback_ = false;
    Combination combination_;
    /// The ends whose programmes have not been solvable yet. One that is stays so at nearly every
    /// higher threshold.
    std::vector<Extent> ends_;
    PatternProgramme programme_{random_, counter_};
};

}  // namespace

void close_bounds(Bisection& bisection, StepCounter& counter) {
    Schedule(bisection, counter).run();
}

}  // namespace trojka::vrtic::detail
