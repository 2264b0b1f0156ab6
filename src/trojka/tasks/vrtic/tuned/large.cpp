#include "trojka/tasks/vrtic/tuned/large.hpp"

#include <chrono>
#include <optional>

#include "trojka/os/parallel.hpp"
#include "trojka/tasks/vrtic/bundled/check.hpp"
#include "trojka/tasks/vrtic/tuned/schedule.hpp"

namespace trojka::vrtic::detail {
namespace {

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
        close_bounds(bisection, counter);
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
