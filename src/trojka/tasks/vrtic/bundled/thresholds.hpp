// Computes what runs of the sorted bags cost, and where a threshold forces them to end.
//
// A run of one bag costs 0, a run of two its gap, and a longer run the widest span of three
// neighbours.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "trojka/tasks/vrtic/bundled/radix_sort.hpp"
#include "trojka/tasks/vrtic/bundled/tiling/puzzle.hpp"

namespace trojka::vrtic::detail {

/// Makes the board whose tilings are the runs that cost at most `threshold`. A wider gap is a firm
/// cut. Three bags that span more need a cut in either of their gaps, which is a loose one. O(N)
/// time.
inline Board board_for(const std::vector<std::uint64_t>& sorted, std::uint64_t threshold) {
    Board board;
    std::size_t start = 0;
    const auto is_wide = [&](std::size_t from, std::size_t to) {
        return static_cast<unsigned>(sorted[std::min(to, sorted.size() - 1)] - sorted[from] >
                                     threshold);
    };
    // Cuts fall at random, so they are gathered a block at a time with no branch.
    std::array<std::size_t, 256> ends{};
    for (std::size_t end = 1; end < sorted.size();) {
        std::size_t count = 0;
        for (const std::size_t last = std::min(end + ends.size(), sorted.size()); end < last;
             ++end) {
            ends[count] = end;
            count += is_wide(end - 1, end + 1);
        }
        std::size_t size = board.size();
        board.resize(size + count);
        for (std::size_t index = 0; index < count; ++index) {
            const std::size_t cut = ends[index];
            const unsigned firm = is_wide(cut - 1, cut);
            const std::size_t is_cut = firm | (is_wide(cut, cut + 1) ^ 1U);
            board[size] = {static_cast<Length>(cut - start), firm == 0};
            size += is_cut;
            start += is_cut * (cut - start);
        }
        board.resize(size);
    }
    board.push_back({static_cast<Length>(sorted.size() - start), false});
    return board;
}

/// Gives the largest cost among the runs of this order, in O(N) time.
inline std::uint64_t cost_of(const std::vector<std::uint64_t>& sorted, const Pieces& pieces,
                             const Order& order) {
    std::uint64_t cost = 0;
    std::size_t start = 0;
    for (const Kind kind : order) {
        const std::size_t end = start + pieces.lengths[kind];
        const std::size_t step = std::min<std::size_t>(2, end - start - 1);
        for (; start + step < end; ++start) {
            cost = std::max(cost, sorted[start + step] - sorted[start]);
        }
        start = end;
    }
    return cost;
}

/// Lists every value that the optimum can have, in increasing order and in O(N) time.
inline std::vector<std::uint64_t> candidate_thresholds(const std::vector<std::uint64_t>& sorted) {
    std::vector<std::uint64_t> candidates{0};
    candidates.reserve(2 * sorted.size());
    for (std::size_t end = 1; end < sorted.size(); ++end) {
        candidates.push_back(sorted[end] - sorted[end - 1]);
        if (end >= 2) candidates.push_back(sorted[end] - sorted[end - 2]);
    }
    radix_sort(candidates);
    candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());
    return candidates;
}

struct SortedBags {
    explicit SortedBags(std::vector<std::uint64_t> bags) : sizes(std::move(bags)) {
        radix_sort(sizes);
        candidates = candidate_thresholds(sizes);
    }

    std::vector<std::uint64_t> sizes;
    std::vector<std::uint64_t> candidates;
};

}  // namespace trojka::vrtic::detail
