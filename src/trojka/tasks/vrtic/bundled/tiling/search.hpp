#pragma once

#include <algorithm>
#include <cstdint>

#include "trojka/tasks/vrtic/bundled/tiling/bin_completion.hpp"
#include "trojka/tasks/vrtic/bundled/tiling/count_table.hpp"
#include "trojka/tasks/vrtic/bundled/tiling/weighing.hpp"

namespace trojka::vrtic::detail {

/// Decides a puzzle in about `steps` steps, or gives up. The count table's cost is known ahead, and
/// the other methods are usually far quicker. So they are tried first, for a part of that cost.
inline Decision search(const Puzzle& puzzle, std::uint64_t steps, StepCounter& counter) {
    constexpr std::uint64_t glance = 60'000;
    CountTable table(puzzle, counter);
    const bool affordable = table.cost() <= steps;
    if (affordable) steps = table.cost() / 4;

    Decision decision = BinCompletion(puzzle, {}, counter).decide(std::min(steps / 4, glance));
    if (decision.result != Result::unknown) return decision;
    const auto [weights, refutes] = tightest_weights(puzzle, steps / 2, counter);
    if (refutes) return Decision::no(Refutation::by(weights));
    decision = BinCompletion(puzzle, weights, counter).decide(steps / 2);
    return decision.result == Result::unknown && affordable ? table.decide() : decision;
}

}  // namespace trojka::vrtic::detail
