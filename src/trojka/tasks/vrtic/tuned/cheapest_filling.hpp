// Finds the cheapest way to fill a size exactly with some offered pieces and at most one other.
//
// A table holds the least cost of each size under the first few offers, as in a knapsack. The one
// other piece is then a single look-up for each kind. With F offers, K kinds and sizes up to S,
// that takes O(F S + K) time, where a knapsack over all the kinds would take O(K S).
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "trojka/tasks/vrtic/bundled/tiling/puzzle.hpp"

namespace trojka::vrtic::detail {

/// Single precision lets the table's loop work on twice as many sizes at once.
using Cost = float;
inline constexpr Cost unaffordable = 1e30F;

class CheapestFilling {
public:
    /// Some pieces of one kind, which are taken together or not at all.
    struct Offer {
        Kind kind;
        Length copies;
        Cost cost;
    };

    struct Choice {
        Length size = 0;
        Cost cost = unaffordable;
        std::optional<Kind> other{};
    };

    explicit CheapestFilling(const std::vector<Length>& lengths) : lengths_(lengths) {}

    /// Makes the table for the sizes up to `largest`, which no offer may exceed.
    void compute(std::span<const Offer> offers, Length largest, StepCounter& counter) {
        offers_ = offers;
        width_ = std::size_t{largest} + 1;
        counter.spend(300 + offers.size() * (40 + width_ / 6));
        table_.resize(std::max(table_.size(), (offers.size() + 1) * width_));
        Cost* row = table_.data();
        std::fill_n(row, width_, unaffordable);
        row[0] = 0;
        for (const auto [kind, copies, cost] : offers) {
            const Cost* const before = std::exchange(row, row + width_);
            const std::size_t length = std::size_t{copies} * lengths_[kind];
            std::copy_n(before, length, row);
            for (std::size_t size = length; size < width_; ++size)
                row[size] = std::min(before[size], before[size - length] + cost);
        }
    }

    /// `costs` holds the cost of one more piece of each kind.
    [[nodiscard]] Choice choose(Length size, std::span<const Cost> costs) const {
        const Cost* const row = &table_[offers_.size() * width_];
        Choice best{size, row[size]};
        for (Kind kind = 0; kind < costs.size() && lengths_[kind] <= size; ++kind) {
            const Cost cost = row[size - lengths_[kind]] + costs[kind];
            if (cost < best.cost) best = {size, cost, kind};
        }
        return best;
    }

    /// Calls visit(kind) for each piece of an affordable choice.
    template <class Visit>
    void for_each_piece(const Choice& choice, Visit visit) const {
        std::size_t size = choice.size;
        if (choice.other) {
            visit(*choice.other);
            size -= lengths_[*choice.other];
        }
        for (std::size_t row = offers_.size(); size > 0; --row) {
            if (table_[row * width_ + size] == table_[(row - 1) * width_ + size]) continue;
            const Offer& offer = offers_[row - 1];
            for (Length copy = 0; copy < offer.copies; ++copy) visit(offer.kind);
            size -= std::size_t{offer.copies} * lengths_[offer.kind];
        }
    }

private:
    const std::vector<Length>& lengths_;
    std::span<const Offer> offers_;
    std::size_t width_ = 0;
    std::vector<Cost> table_;
};

}  // namespace trojka::vrtic::detail
