#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "trojka/tasks/tenis/bundled/sweep.hpp"
#include "trojka/tasks/tenis/bundled/tally.hpp"

namespace trojka::tenis::detail {

/// Solves a valid input in O(n) time and memory.
inline Answer solve_portably(const Input& input) {
    constexpr std::size_t places_per_batch = 1024;
    Records records(2 * input.rankings[0].size());
    Sweep sweep(input, records);
    Tally tally(records);
    for (Batch batch; sweep.next(places_per_batch, batch);) tally.add(batch);
    return tally.finish();
}

}  // namespace trojka::tenis::detail
