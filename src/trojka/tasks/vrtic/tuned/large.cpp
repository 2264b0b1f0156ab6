#include "trojka/tasks/vrtic/tuned/large.hpp"

#include <chrono>
#include <numeric>
#include <optional>

#include "trojka/os/parallel.hpp"
#include "trojka/tasks/vrtic/bundled/check.hpp"
#include "trojka/tasks/vrtic/tuned/dive.hpp"
#include "trojka/tasks/vrtic/tuned/divisibility.hpp"
#include "trojka/tasks/vrtic/tuned/many_kinds.hpp"

namespace trojka::vrtic::detail {
namespace {

using Seek = Bisection::Seek;

constexpr std::uint64_t millisecond = 1'000'000;  // in steps, roughly

constexpr std::size_t few_kinds = 16;
/// Up to this many kinds, a relaxation over whole tilings is quick.
constexpr std::size_t quick_kinds = 40;

/// Tells whether to use ManyKinds. A few very long pieces, as in a random permutation, do not
/// count, because a search places them more quickly than ejection does.
bool has_many_kinds(const Pieces& pieces) {
    constexpr Length great_length = 1000;
    const std::size_t count = std::accumulate(pieces.counts.begin(), pieces.counts.end(), 0U);
    return pieces.lengths.size() > few_kinds &&
           (count > quick_kinds || pieces.lengths.back() <= great_length);
}

class Schedule {
public:
    Schedule(Bisection& bisection, StepCounter& counter)
        : bisection_(bisection), counter_(counter), sharpest_(bisection.pieces().lengths.size()) {}

    /// This function returns only with a proof. Otherwise the counter's poll ends it by throwing.
    void run() {
        constexpr std::uint64_t max_effort = 1U << 20U;
        const auto bound = [this](const Puzzle& puzzle) { return try_to_refute(puzzle); };
        const auto settle = [this](const Puzzle& puzzle) { return try_everything(puzzle); };
        bisection_.bisect(Seek::tilings, [this](const Puzzle& puzzle) {
            return search(puzzle, millisecond, counter_);
        });
        for (; !bisection_.is_closed(); effort_ = std::min(4 * effort_, max_effort)) {
            const std::size_t kinds = sharpest_.size();
            if (has_many_kinds(bisection_.pieces())) many_kinds_.run_round(effort_);
            // The other methods take time that grows with the cube of the kinds, so they join in
            // later. Until then a search refutes what only whole pieces rule out.
            if (kinds * kinds * kinds > effort_ * quick_kinds * quick_kinds * quick_kinds) {
                bisection_.bisect(Seek::refutations, [this](const Puzzle& puzzle) {
                    return search(puzzle, 10 * effort_ * millisecond, counter_);
                });
                continue;
            }
            bisection_.bisect(Seek::refutations, bound);
            bisection_.test_lowest(settle);
            bisection_.bisect(Seek::tilings, settle);
        }
    }

private:
    /// Gives this round's steps, which are worth some milliseconds, and more on a large board.
    [[nodiscard]] std::uint64_t budget(std::uint64_t milliseconds, const Puzzle& puzzle) const {
        const std::uint64_t size = puzzle.board.size() * puzzle.pieces.lengths.size();
        return effort_ * (milliseconds * millisecond + 2000 * size);
    }

    Decision try_to_refute(const Puzzle& puzzle) {
        Relaxed relaxed = relax(puzzle, combination_, budget(200, puzzle), counter_);
        combination_ = std::move(relaxed.combination);
        if (relaxed.result != Result::no) return Decision::unknown();
        sharpest_ = std::move(relaxed.refutation);
        return Decision::no(Refutation::by(sharpest_));
    }

    Decision try_everything(const Puzzle& puzzle) {
        const std::uint64_t unit = effort_ * millisecond;
        Decision decision =
            dive(puzzle, combination_, {budget(60, puzzle), unit}, random_, counter_);
        if (decision.result != Result::unknown) return decision;
        for (const Weights& weights : {Weights(sharpest_.size()), sharpest_}) {
            decision = test_divisibility(puzzle, weights, 60 * unit, counter_);
            if (decision.result == Result::no) return decision;
        }
        return search(puzzle, 60 * unit, counter_);
    }

    Bisection& bisection_;
    StepCounter& counter_;
    std::uint64_t effort_ = 1;
    Combination combination_;
    Weights sharpest_;  // they refuted the highest threshold, so they nearly refute the next
    Random random_{1};
    ManyKinds many_kinds_{bisection_, random_, counter_};
};

/// If a rival dissatisfaction is given, the search ends once it finds a smaller one, or proves that
/// there is none.
void close_within(const SearchLimits& limits, Bisection& bisection, StepCounter& counter,
                  std::optional<std::uint64_t> rival) {
    struct Stop : std::exception {};
    const auto began = std::chrono::steady_clock::now();
    counter.set_poll([&] {
        const Bounds bounds = bisection.bounds();
        if (limits.keep_going && !limits.keep_going(bounds)) throw Stop();
        if (std::chrono::steady_clock::now() - began >= limits.time) throw Stop();
        if (rival && bounds.upper < *rival) throw Stop();
    });
    try {
        Schedule(bisection, counter).run();
    } catch (const Stop&) {
        // The limits ended the search, and the bisection holds all that it found.
    }
    counter.set_poll({});
}

}  // namespace

Answer solve_within(const SearchLimits& limits, const Input& input, unsigned threads,
                    Evidence* evidence) {
    constexpr std::size_t worth_a_thread = 100'000;
    std::optional<Cycles> cycles;
    std::optional<SortedBags> bags;
    os::in_parallel(2, input.bags.size() < worth_a_thread ? 1 : threads, [&](std::size_t part) {
        if (part == 0) bags.emplace(input.bags);
        if (part == 1) cycles.emplace(input);
    });
    StepCounter counter;
    Bisection bisection(std::move(cycles).value(), std::move(bags).value(), counter);
    if (input.bags.size() <= statement_size) {
        close_portably(bisection, counter);
    } else {
        close_within(limits, bisection, counter, std::nullopt);
    }
    if (evidence != nullptr && bisection.bounds().lower > 0)
        *evidence = {bisection.refuted_puzzle(), bisection.refutation()};
    return bisection.answer();
}

Verdict check_within(const SearchLimits& limits, const Input& input, Source& output) {
    return check_output(input, output, [&](std::uint64_t achieved) {
        StepCounter counter;
        if (input.bags.size() <= statement_size) return solve_portably(input, counter);
        Bisection bisection(input, counter, achieved);
        close_within(limits, bisection, counter, achieved);
        return bisection.answer();
    });
}

}  // namespace trojka::vrtic::detail
