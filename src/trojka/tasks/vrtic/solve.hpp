// Finds the least largest dissatisfaction, by bisecting on it.
//
// Some optimum gives each cycle a run of the sorted bags (docs/vrtic.md has the proof), so only the
// order of the cycles' lengths is open. A threshold is feasible if they tile the runs it allows.
// O(log N) tilings are tried.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "trojka/portable/input_error.hpp"
#include "trojka/tasks/vrtic/count_search.hpp"
#include "trojka/tasks/vrtic/cycles.hpp"
#include "trojka/tasks/vrtic/thresholds.hpp"
#include "trojka/tasks/vrtic/words.hpp"

namespace trojka::vrtic::detail {

inline Answer solve_portably(const Input& input) {
    constexpr std::uint64_t most_states = std::uint64_t{1} << 25U;
    const Cycles cycles(input);
    const Pieces& pieces = cycles.pieces();
    if (count_states(pieces, most_states) > most_states) {
        throw InputError(Message(words::table_too_large));
    }
    std::vector<std::uint64_t> sorted = input.bags;
    std::sort(sorted.begin(), sorted.end());

    Order best;
    std::vector<std::uint64_t> open = candidate_thresholds(sorted);
    while (!open.empty()) {
        const auto middle = open.begin() + static_cast<std::ptrdiff_t>(open.size() / 2);
        std::nth_element(open.begin(), middle, open.end());
        const std::uint64_t threshold = *middle;
        const auto order = search_counts(allowed_runs(sorted, threshold), pieces);
        if (order) best = *order;
        const std::uint64_t cost = order ? cost_of(sorted, pieces, best) : 0;
        const auto settled = [&](std::uint64_t value) {
            return order ? value >= cost : value <= threshold;
        };
        open.erase(std::remove_if(open.begin(), open.end(), settled), open.end());
    }
    return {cost_of(sorted, pieces, best), cycles.deal(sorted, best)};
}

}  // namespace trojka::vrtic::detail
