// Small puzzles, and the plain count DP that every method is held to.
#pragma once

#include <map>
#include <numeric>
#include <sstream>

#include "trojka/tasks/vrtic/bundled/tiling/knapsack.hpp"
#include "trojka/tasks/vrtic/tests/fixtures.hpp"
#include "trojka/tasks/vrtic/tools/families.hpp"

namespace trojka::vrtic::tests {

using namespace detail;

/// Whether a piece over [start, end) leaves every cut a place to fall.
inline bool may_lie(const Board& board, std::size_t start, std::size_t end) {
    std::size_t cut = 0;
    for (const Segment& segment : board) {
        cut += segment.length;
        if (start < cut && cut + (segment.loose ? 1 : 0) < end) return false;
    }
    return true;
}

/// The states count the pieces of each kind that are laid. `may_lie` takes a start and an end.
template <class MayLie>
bool count_dp(const Pieces& pieces, MayLie may_lie) {
    std::vector<std::size_t> strides{1};
    for (const std::uint32_t count : pieces.counts) strides.push_back(strides.back() * (count + 1));
    constexpr std::size_t unreached = SIZE_MAX;
    std::vector<std::size_t> positions(strides.back(), unreached);
    positions[0] = 0;
    for (std::size_t state = 0; state < positions.size(); ++state) {
        for (Kind kind = 0; kind < pieces.counts.size() && positions[state] != unreached; ++kind) {
            if (state / strides[kind] % (pieces.counts[kind] + 1) == pieces.counts[kind]) continue;
            const std::size_t end = positions[state] + pieces.lengths[kind];
            std::size_t& next = positions[state + strides[kind]];
            if (next == unreached && may_lie(positions[state], end)) next = end;
        }
    }
    return positions.back() != unreached;
}

inline bool can_tile(const Puzzle& puzzle) {
    return count_dp(puzzle.pieces, [&](std::size_t start, std::size_t end) {
        return may_lie(puzzle.board, start, end);
    });
}

inline bool tiles(const Puzzle& puzzle, const Order& order) {
    Counts used(puzzle.pieces.counts.size());
    std::size_t position = 0;
    for (const Kind kind : order) {
        ++used.at(kind);
        const std::size_t start = std::exchange(position, position + puzzle.pieces.lengths[kind]);
        if (!may_lie(puzzle.board, start, position)) return false;
    }
    return used == puzzle.pieces.counts;
}

inline Pieces pieces_of(const std::vector<Length>& lengths) {
    std::map<Length, std::uint32_t> counts;
    for (const Length length : lengths) ++counts[length];
    Pieces pieces;
    for (const auto& [length, count] : counts) {
        pieces.lengths.push_back(length);
        pieces.counts.push_back(count);
    }
    return pieces;
}

/// The board is cut evenly, or along a hidden tiling with a few cuts moved, so that it is hard to
/// tell whether the puzzle has a solution.
inline Puzzle random_puzzle(Random& random) {
    std::vector<Length> kinds(random.between(1, 5));
    const std::uint64_t longest = random.pick(std::array{4U, 8U, 16U, 90U});
    for (Length& length : kinds) length = static_cast<Length>(random.between(1, longest));
    std::vector<Length> lengths(random.between(1, 18));
    for (Length& length : lengths) length = random.pick(kinds);
    const Length size = std::accumulate(lengths.begin(), lengths.end(), Length{0});

    std::vector<Length> parts;
    const std::uint64_t rarity = random.between(1, 4);
    for (const Length length : lengths) {
        if (parts.empty() || random.below(rarity) == 0) parts.push_back(0);
        parts.back() += length;
    }
    for (auto moves = random.below(4); moves > 0; --moves) {
        Length& giver = parts[random.below(parts.size())];
        if (giver == 1) continue;
        --giver;
        ++parts[random.below(parts.size())];
    }
    if (random.below(4) == 0) {
        const Length even = random.pick(kinds) + random.pick(kinds) + random.pick(parts) / 2;
        parts = lengths_between(even, even, size, random);
    }
    Puzzle puzzle{{}, pieces_of(lengths)};
    const std::uint64_t loose_in_three = random.below(4);
    for (const Length part : parts)
        puzzle.board.push_back({part, random.below(3) < loose_in_three});
    puzzle.board.back().loose = false;
    return puzzle;
}

inline Weights random_weights(const Puzzle& puzzle, Random& random) {
    Weights weights(puzzle.pieces.lengths.size());
    for (Weight& weight : weights) weight = static_cast<Weight>(random.below(7)) - 3;
    return weights;
}

inline std::string text_of(const Puzzle& puzzle) {
    std::ostringstream text;
    for (const Segment& segment : puzzle.board)
        text << segment.length << (segment.loose ? "~ " : " ");
    return text.str() + "\n" + line_of(puzzle.pieces.lengths) + line_of(puzzle.pieces.counts);
}

}  // namespace trojka::vrtic::tests
