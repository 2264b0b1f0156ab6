#include "trojka/tasks/vrtic/tuned/board_end.hpp"

#include <cmath>
#include <limits>
#include <utility>

#include "trojka/tasks/vrtic/tuned/scarcity.hpp"

namespace trojka::vrtic::detail {
namespace {

void add_filler(const Pieces& pieces, BoardEnd& end) {
    std::vector<bool> can_fill(end.extent.limit + 2);
    can_fill[0] = true;
    for (Kind kind = 0; kind < pieces.lengths.size(); ++kind) {
        const Length length = pieces.lengths[kind];
        if (length >= end.extent.shortest) break;
        end.supply += static_cast<double>(length) * pieces.counts[kind];
        if (length >= can_fill.size() || can_fill[length]) continue;
        if (length > 1) end.filler.push_back(length);
        for (std::size_t size = length; size < can_fill.size(); ++size)
            can_fill[size] = can_fill[size] || can_fill[size - length];
    }
    for (const bool is_filled : can_fill)
        end.costs.push_back(is_filled ? static_cast<double>(end.costs.size())
                                      : end.costs.back() + 1.25);
}

void add_chains(const Board& board, BoardEnd& end) {
    const auto [limit, shortest] = end.extent;
    const auto is_linear = [&, least = shortest](Length length) {
        return length + 1 < least &&
               end.costs[length - 1] + end.costs[length] + end.costs[length + 1] == 3 * length;
    };
    Chain chain;
    const auto close = [&] {
        if (std::ranges::all_of(chain.lengths, is_linear) && !chain.may_lend && !chain.may_borrow) {
            for (const Length length : chain.lengths) end.supply -= length;
        } else if (!chain.lengths.empty()) {
            ++end.chains[chain];
        }
        chain = {};
    };
    for (const auto [length, loose] : board) {
        if (length > limit) {
            chain.may_borrow = true;
            close();
            chain.may_lend = loose;
            continue;
        }
        chain.lengths.push_back(length);
        if (!loose || is_linear(length)) close();
        if (!loose || !is_linear(length)) continue;
        // The segment both ends one chain and starts the next, so its cells are counted twice.
        chain.lengths = {length};
        end.supply += length;
    }
}

/// A segment past the limit is taken to need a piece for each stretch of the longest length.
double pieces_to_spare(const Puzzle& puzzle, Extent extent) {
    const Length highest = highest_limit_for(puzzle);
    if (extent.limit == highest) return std::numeric_limits<double>::max();
    const auto& [lengths, counts] = puzzle.pieces;
    double spare = 0;
    for (Kind kind = 0; kind < lengths.size(); ++kind)
        spare += lengths[kind] >= extent.shortest ? counts[kind] : 0;
    for (const auto [length, loose] : puzzle.board) {
        if (length > extent.limit && length <= highest)
            spare -= std::ceil((length - 1.0) / lengths.back());
    }
    return std::max(spare, 0.0);
}

}  // namespace

BoardEnd::BoardEnd(const Puzzle& puzzle, Extent wanted)
    : extent{std::min(wanted.limit, highest_limit_for(puzzle)), wanted.shortest},
      spare_pieces(pieces_to_spare(puzzle, extent)) {
    add_filler(puzzle.pieces, *this);
    add_chains(puzzle.board, *this);
}

}  // namespace trojka::vrtic::detail
