// Shares out the pairs so that no frog makes more than k hops in a row.
//
// Each lily gets a level below (k + 1)^3 that rises along every divisor chain. Written in base
// k + 1, a level has three digits, and a pair goes to the frog of the highest digit in which its
// levels differ. Each hop of a frog raises that frog's digit, which can happen only k times.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "trojka/tasks/hop/bundled/chains.hpp"
#include "trojka/tasks/hop/bundled/phrases.hpp"

namespace trojka::hop::detail {

/// Reaches k = 3 in O(n) time. A value's level is its highest set bit, which rises along a chain
/// because a multiple is at least twice as large.
inline Answer colour_by_bits(const Input& input) {
    Answer answer{allowed_hops, {}, {}};
    answer.levels.reserve(input.lilies.size());
    std::uint8_t level = 0;
    for (const std::uint64_t value : input.lilies) {
        while (value >> level > 1) ++level;
        answer.levels.push_back(level);
    }
    return answer;
}

/// Reaches the least k of any colouring, with the longest chain below a lily as its level.
///
/// In any colouring, two lilies of one chain differ in the longest run that some frog ends there,
/// so a chain of L lilies needs (k + 1)^3 >= L. These levels need no more. O(n^2) time, like the
/// output, and O(n) memory.
inline Answer colour_minimally(const Input& input) {
    const Divisibility divisibility(input);
    Runs runs(input.lilies.size());
    for (std::size_t lily = 0; lily < input.lilies.size(); ++lily) {
        divisibility.for_each_divisor(lily, [&](std::size_t from) { runs.add_hop(from, lily); });
    }
    Answer answer{0, runs.hops(), runs.longest(input)};
    for (std::size_t base = 1; base * base * base < answer.chain.size(); ++base) ++answer.most_hops;
    return answer;
}

inline Message minimality_proof(const Answer& answer) {
    if (answer.most_hops == 0) return Message(phrases::no_hops);
    return Message(phrases::fewest_hops, answer.most_hops, answer.chain.size(),
                   chain_text(answer.chain));
}

}  // namespace trojka::hop::detail
