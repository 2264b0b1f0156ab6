// Looks for weights that refute a puzzle, or come close, with no LP solver.
//
// This is Gilbert's method for the nearest point of a convex set. It keeps an average of tilings,
// makes the kinds that the average overuses light, and moves toward the heaviest tiling under those
// weights. It converges slowly, but a step takes only microseconds on a small puzzle. Floating
// point only chooses the weights: HeaviestTiling judges them in integers.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

#include "trojka/tasks/vrtic/bundled/tiling/heaviest_tiling.hpp"

namespace trojka::vrtic::detail {

struct Weighing {
    /// The weights that came closest to a refutation. They are empty if none were tried.
    Weights weights{};
    bool refutes = false;
};

inline Weighing tightest_weights(const Puzzle& puzzle, std::uint64_t steps, StepCounter& counter) {
    constexpr std::uint64_t fewest_useful_rounds = 30;
    constexpr std::uint64_t largest_table = std::uint64_t{1} << 24U;
    constexpr int max_rounds = 250;
    const auto dot = [](const std::vector<double>& one, const std::vector<double>& other) {
        return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
    };
    const std::size_t kinds = puzzle.pieces.lengths.size();
    const std::uint64_t last_step = counter.spent() + steps;
    if (kinds * knapsack_sizes(puzzle) > std::min(steps / fewest_useful_rounds, largest_table))
        return {};

    const HeaviestTiling any(puzzle, Weights(kinds), counter);
    if (any.refutes()) return {Weights(kinds), true};
    std::vector<double> average = any.excess();
    Weights tightest;
    Weight least_slack = INT64_MAX;
    for (int round = 0; round < max_rounds && counter.spent() < last_step; ++round) {
        const double distance = std::sqrt(dot(average, average));
        if (distance < 1e-6) break;
        Weights weights(kinds);
        for (Kind kind = 0; kind < kinds; ++kind) {
            weights[kind] = static_cast<Weight>(-average[kind] / distance * heaviest_piece);
        }
        const HeaviestTiling tiling(puzzle, weights, counter);
        if (tiling.refutes()) return {weights, true};
        if (tiling.slack() < least_slack) {
            least_slack = tiling.slack();
            tightest = weights;
        }
        std::vector<double> move = tiling.excess();
        for (Kind kind = 0; kind < kinds; ++kind) move[kind] -= average[kind];
        const double share = std::min(1.0, -dot(average, move) / dot(move, move));
        for (Kind kind = 0; kind < kinds; ++kind) average[kind] += share * move[kind];
    }
    return {tightest};
}

}  // namespace trojka::vrtic::detail
