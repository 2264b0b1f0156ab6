// Finds the heaviest way to fill each size exactly, when each kind of piece has a weight.
//
// Let the densest kind have length d, and the longest length L. Among any d pieces, some sum to a
// multiple of d and can be replaced by pieces of the densest kind. So if pieces never run out, a
// size past d L has a heaviest filling that holds the densest piece, and the table can stop there.
// The table obeys the pieces' counts only if no size is that large. Either way, no real filling is
// heavier than the result. O(K log C min(size, d L)) time, for K kinds of up to C pieces.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

#include "trojka/tasks/vrtic/bundled/tiling/puzzle.hpp"

namespace trojka::vrtic::detail {

/// No piece's weight exceeds this in absolute value, so no sum of 10^7 pieces overflows.
inline constexpr Weight heaviest_piece = Weight{1} << 30;
/// A size that cannot be filled weighs about this much. Three such weights can be added without
/// overflow, and no real pieces make up for one.
inline constexpr Weight unfillable = INT64_MIN / 4;

inline Weight total_weight(const Counts& counts, const Weights& weights) {
    return std::inner_product(weights.begin(), weights.end(), counts.begin(), Weight{0});
}

/// The most sizes that a knapsack for this puzzle can hold.
inline std::size_t knapsack_sizes(const Puzzle& puzzle) {
    const std::size_t longest = puzzle.pieces.lengths.back();
    return std::min<std::size_t>(largest_size(puzzle.board), longest * longest) + 1;
}

class Knapsack {
public:
    /// The table covers the sizes up to `largest`.
    Knapsack(const Pieces& pieces, const Weights& weights, Length largest, StepCounter& counter) {
        const std::uint64_t period_start = find_densest(pieces, weights, largest);
        best_.assign(std::min<std::uint64_t>(largest, period_start) + 1, unfillable);
        best_[0] = 0;
        table_size_ = static_cast<Length>(best_.size());
        for (Kind kind = 0; kind < weights.size() && pieces.lengths[kind] <= largest; ++kind) {
            const Length length = pieces.lengths[kind];
            std::uint32_t left = pieces.counts[kind];
            if (left > 0 && (left >= largest / length || largest > period_start)) {
                bundles_.push_back({kind, 1, length, true});
                continue;
            }
            for (std::uint32_t copies = 1; left > 0;
                 left -= copies, copies = std::min(2 * copies, left)) {
                bundles_.push_back({kind, copies, copies * length, false});
            }
        }
        taken_.resize(bundles_.size() * best_.size());
        for (std::size_t index = 0; index < bundles_.size(); ++index) {
            counter.spend(2 * best_.size());
            offer(index, weights[bundles_[index].kind] * bundles_[index].copies);
        }
        // Small sizes are looked up often and in no order, so the table lists each of them.
        constexpr Length listed_sizes = 256;
        while (best_.size() <= std::min(largest, listed_sizes))
            best_.push_back(best_[best_.size() - densest_.length] + dense_weight_);
    }

    [[nodiscard]] Weight weight(Length size) const {
        if (size < best_.size()) return best_[size];
        const Length copies = bulk(size);
        return best_[size - copies * densest_.length] + copies * dense_weight_;
    }

    /// Calls visit(kind, copies) for the pieces of the heaviest filling of a fillable size.
    template <class Visit>
    void for_each_piece(Length size, Visit visit) const {
        if (const Length copies = bulk(size); copies > 0) {
            visit(densest_.kind, copies);
            size -= copies * densest_.length;
        }
        for (std::size_t index = bundles_.size(); size > 0;) {
            const Bundle& bundle = bundles_[--index];
            Length copies = 0;
            while ((copies == 0 || bundle.endless) && taken_[index * table_size_ + size]) {
                copies += bundle.copies;
                size -= bundle.length;
            }
            if (copies > 0) visit(bundle.kind, copies);
        }
    }

private:
    /// Pieces of one kind, taken together: once, or any number of times.
    struct Bundle {
        Kind kind;
        std::uint32_t copies;
        Length length;
        bool endless;
    };

    /// Finds the densest kind, and returns the product d L of the comment at the top of this file.
    std::uint64_t find_densest(const Pieces& pieces, const Weights& weights, Length largest) {
        std::uint64_t longest = 0;
        for (Kind kind = 0; kind < weights.size() && pieces.lengths[kind] <= largest; ++kind) {
            if (pieces.counts[kind] == 0) continue;
            if (longest == 0 ||
                weights[kind] * densest_.length > dense_weight_ * pieces.lengths[kind]) {
                densest_ = {kind, 1, pieces.lengths[kind], true};
                dense_weight_ = weights[kind];
            }
            longest = pieces.lengths[kind];
        }
        return longest == 0 ? largest : longest * densest_.length;
    }

    void offer(std::size_t index, Weight weight) {
        const Bundle bundle = bundles_[index];
        const std::size_t sizes = best_.size();
        for (std::size_t step = bundle.length; step < sizes; ++step) {
            // When sizes are taken downwards, each builds only on fillings that lack this bundle.
            const std::size_t size = bundle.endless ? step : sizes - 1 - (step - bundle.length);
            const Weight offered = best_[size - bundle.length] + weight;
            if (offered <= best_[size]) continue;
            best_[size] = offered;
            taken_[index * sizes + size] = true;
        }
    }

    /// Counts the densest pieces that must be taken out to bring the size into the table.
    [[nodiscard]] Length bulk(Length size) const {
        return size < table_size_ ? 0 : (size - table_size_) / densest_.length + 1;
    }

    Bundle densest_{0, 1, 1, true};
    Weight dense_weight_ = 0;
    std::vector<Bundle> bundles_;
    Length table_size_ = 0;
    std::vector<Weight> best_;
    std::vector<bool> taken_;  // by bundle, then size
};

}  // namespace trojka::vrtic::detail
