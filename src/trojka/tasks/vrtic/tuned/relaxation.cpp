#include "trojka/tasks/vrtic/tuned/relaxation.hpp"

#include <ClpSimplex.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>

#include "trojka/tasks/vrtic/bundled/tiling/heaviest_tiling.hpp"

namespace trojka::vrtic::detail {
namespace {

/// Minimises the sum over kinds of |average excess|. The last row makes the shares sum to 1.
class Programme {
public:
    explicit Programme(std::size_t kinds) : kinds_(static_cast<int>(kinds)), rows_(kinds + 1) {
        std::iota(rows_.begin(), rows_.end(), 0);
        model_.setLogLevel(0);
        model_.scaling(0);
        model_.resize(kinds_ + 1, 0);
        for (const int row : rows_) {
            const double total = row == kinds_ ? 1 : 0;
            model_.setRowBounds(row, total, total);
            if (row == kinds_) break;
            for (const double sign : {1.0, -1.0})
                model_.addColumn(1, &row, &sign, 0, COIN_DBL_MAX, 1);
        }
    }

    void add(const Weights& weights, std::vector<double> excess) {
        excess.push_back(1);
        model_.addColumn(kinds_ + 1, rows_.data(), excess.data(), 0, COIN_DBL_MAX, 0);
        columns_.push_back(weights);
    }

    /// Returns the mismatch, or a negative number if Clp failed.
    double solve(StepCounter& counter) {
        model_.primal(0, 1);
        const auto pivots = static_cast<std::uint64_t>(model_.numberIterations());
        counter.spend(50'000 + 3 * (pivots + 10) * rows_.size() * (rows_.size() + columns_.size()));
        return model_.isProvenOptimal() ? std::max(model_.objectiveValue(), 0.0) : -1;
    }

    [[nodiscard]] bool is_full() const {
        constexpr std::size_t max_entries = 2'000'000;
        return columns_.size() * rows_.size() > max_entries;
    }

    [[nodiscard]] Weights weights() const {
        Weights weights;
        for (int row = 0; row < kinds_; ++row) {
            const double dual = std::clamp(model_.dualRowSolution()[row], -1.0, 1.0);
            weights.push_back(std::llround(dual * heaviest_piece));
        }
        return weights;
    }

    [[nodiscard]] Combination combination() const {
        constexpr double negligible = 1e-9;
        Combination combination;
        const double* share = model_.primalColumnSolution() + std::ptrdiff_t{2} * kinds_;
        for (const Weights& weights : columns_) {
            if (*share > negligible) combination.push_back({weights, *share});
            ++share;
        }
        return combination;
    }

private:
    int kinds_;
    std::vector<int> rows_;
    std::vector<Weights> columns_;
    ClpSimplex model_;
};

/// Rounding holds a tiling for each kind at once, each with its knapsack.
bool fits_in_memory(const Puzzle& puzzle) {
    constexpr std::size_t max_bytes = std::size_t{256} << 20U;
    const std::size_t kinds = puzzle.pieces.lengths.size();
    const std::size_t bytes_per_size = sizeof(Weight) + kinds / 2;
    return kinds * (knapsack_sizes(puzzle) * bytes_per_size + puzzle.board.size()) <= max_bytes;
}

}  // namespace

Relaxed relax(const Puzzle& puzzle, const Combination& start, std::uint64_t steps,
              StepCounter& counter) {
    constexpr double tolerance = 1e-5;
    if (!fits_in_memory(puzzle)) return {Result::unknown, start};
    const std::uint64_t last_step = counter.spent() + steps;
    const std::size_t kinds = puzzle.pieces.lengths.size();
    Programme programme(kinds);
    const auto refuted_by = [&](const Weights& weights) {
        const HeaviestTiling tiling(puzzle, weights, counter);
        if (!tiling.refutes()) programme.add(weights, tiling.excess());
        return tiling.refutes();
    };

    if (refuted_by(Weights(kinds))) return {Result::no, start, Weights(kinds)};
    for (const Column& column : start) {
        if (refuted_by(column.weights)) return {Result::no, start, column.weights};
    }
    for (;;) {
        const double mismatch = programme.solve(counter);
        if (mismatch < 0) return {Result::unknown, start};
        Combination combination = programme.combination();
        if (mismatch < tolerance) return {Result::yes, combination};
        if (counter.spent() > last_step || programme.is_full())
            return {Result::unknown, combination};
        if (const Weights weights = programme.weights(); refuted_by(weights)) {
            combination.insert(combination.begin(), {weights, 0});
            return {Result::no, combination, weights};
        }
    }
}

}  // namespace trojka::vrtic::detail
