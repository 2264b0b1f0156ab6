// Finds a tiling, or shows that there is none, by trying the pieces from left to right.
//
// How many pieces of each kind are laid fixes both the position and what is left, so no such state
// is worth entering twice. With S states and K kinds it takes O(S K) time and S bits.
// S is at most 4,230,144 when the lengths sum to 150 or less.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "trojka/tasks/vrtic/tiling.hpp"

namespace trojka::vrtic::detail {

/// The number of states, or more than `cap` if there are more.
inline std::uint64_t count_states(const Pieces& pieces, std::uint64_t cap) {
    std::uint64_t states = 1;
    for (const std::uint32_t count : pieces.counts) {
        if (states <= cap) states *= count + std::uint64_t{1};
    }
    return states;
}

inline std::optional<Order> search_counts(const Line& line, const Pieces& pieces) {
    std::vector<std::size_t> strides{1};
    for (const std::uint32_t count : pieces.counts) strides.push_back(strides.back() * (count + 1));
    std::vector<bool> entered(strides.back());

    Counts left = pieces.counts;
    Order order;
    std::size_t state = 0;
    std::size_t position = 0;
    // Long pieces go first, as they are the hardest to place.
    for (auto untried = static_cast<std::uint32_t>(left.size()); position < line.size();) {
        if (untried == 0) {
            if (order.empty()) return std::nullopt;
            untried = order.back();
            order.pop_back();
            ++left[untried];
            state -= strides[untried];
            position -= pieces.lengths[untried];
            continue;
        }
        const std::uint32_t kind = --untried;
        if (left[kind] == 0 || pieces.lengths[kind] > line[position]) continue;
        if (entered[state + strides[kind]]) continue;
        state += strides[kind];
        entered[state] = true;
        --left[kind];
        position += pieces.lengths[kind];
        order.push_back(kind);
        untried = static_cast<std::uint32_t>(left.size());
    }
    return order;
}

}  // namespace trojka::vrtic::detail
