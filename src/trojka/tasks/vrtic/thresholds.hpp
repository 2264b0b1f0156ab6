// What runs of the sorted bags cost, and which of them a threshold allows.
//
// A run of one bag costs 0, a run of two its gap, and a longer run its widest three neighbours.
// Each function takes O(N) time.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "trojka/tasks/vrtic/tiling.hpp"

namespace trojka::vrtic::detail {

/// The line on which a piece may lie just where its run costs at most `threshold`.
inline Line allowed_runs(const std::vector<std::uint64_t>& sorted, std::uint64_t threshold) {
    Line line(sorted.size(), 1);
    for (std::size_t start = sorted.size() - 1; start-- > 0;) {
        if (start + 2 < sorted.size() && sorted[start + 2] - sorted[start] <= threshold) {
            line[start] = line[start + 1] + 1;
        } else if (sorted[start + 1] - sorted[start] <= threshold) {
            line[start] = 2;
        }
    }
    return line;
}

inline std::uint64_t cost_of(const std::vector<std::uint64_t>& sorted, const Pieces& pieces,
                             const Order& order) {
    std::uint64_t cost = 0;
    std::size_t start = 0;
    for (const std::uint32_t kind : order) {
        const std::size_t end = start + pieces.lengths[kind];
        const std::size_t step = std::min<std::size_t>(2, end - start - 1);
        for (; start + step < end; ++start) {
            cost = std::max(cost, sorted[start + step] - sorted[start]);
        }
        start = end;
    }
    return cost;
}

/// Every value that the optimum can have, in no order and perhaps repeated.
inline std::vector<std::uint64_t> candidate_thresholds(const std::vector<std::uint64_t>& sorted) {
    std::vector<std::uint64_t> candidates{0};
    candidates.reserve(2 * sorted.size());
    for (std::size_t end = 1; end < sorted.size(); ++end) {
        candidates.push_back(sorted[end] - sorted[end - 1]);
        if (end >= 2) candidates.push_back(sorted[end] - sorted[end - 2]);
    }
    return candidates;
}

}  // namespace trojka::vrtic::detail
