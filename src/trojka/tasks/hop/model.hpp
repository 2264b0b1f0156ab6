#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "trojka/portable/verdict.hpp"

namespace trojka::hop {

struct Input {
    /// The values are positive and strictly increasing.
    std::vector<std::uint64_t> lilies;
};

/// A frog for each of the n(n - 1)/2 pairs, held in O(n) memory.
struct Answer {
    /// No frog makes more hops in a row than this.
    unsigned most_hops = 0;
    /// For each lily, a level that rises along every divisor chain.
    std::vector<std::uint8_t> levels;
    /// A longest divisor chain, which rules out fewer hops. Only solve_minimal fills it in.
    std::vector<std::uint64_t> chain;
};

/// Gives the frog, 1 to 3, that owns the pair of lilies with these indices, counted from 0.
inline int owner(const Answer& answer, std::size_t one, std::size_t other) {
    const unsigned base = answer.most_hops + 1;
    const unsigned left = answer.levels.at(one) / base;
    const unsigned right = answer.levels.at(other) / base;
    if (left == right) return 1;
    return left / base == right / base ? 2 : 3;
}

namespace detail {

using namespace portable;

inline constexpr unsigned frog_count = 3;
inline constexpr unsigned allowed_hops = 3;

}  // namespace detail
}  // namespace trojka::hop
