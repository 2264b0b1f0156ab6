#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "trojka/tasks/tenis/sweep.hpp"
#include "trojka/tasks/tenis/tally.hpp"

namespace trojka::tenis::detail {

/// Solves a valid input in O(n) time and memory.
inline Answer solve_portably(const Input& input) {
    constexpr std::size_t places_per_batch = 1024;
    const std::size_t size = input.rankings[0].size();
    Sweep sweep(input, std::vector<std::uint64_t>(size));
    Tally tally{std::vector<std::uint32_t>(size)};
    for (Batch batch; sweep.next(places_per_batch, batch);) tally.add(batch);
    return tally.finish();
}

}  // namespace trojka::tenis::detail
