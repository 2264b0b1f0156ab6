#include "trojka/tasks/vrtic/tuned/long_pieces.hpp"

#include <algorithm>

namespace trojka::vrtic::detail {
namespace {

/// Takes free pieces of the kinds below `kind`, the longest first. Gives whether they fill the
/// room.
bool top_up(Filling& filling, Length room, Kind kind, Pieces& free) {
    while (kind-- > 0) {
        for (; free.counts[kind] > 0 && free.lengths[kind] <= room; --free.counts[kind]) {
            filling.kinds.push_back(kind);
            room -= free.lengths[kind];
        }
    }
    return room == 0;
}

}  // namespace

Puzzle long_pieces_of(const Puzzle& puzzle, Length shortest) {
    Puzzle easier{{}, {{1}, {0}}};
    std::int64_t spare = 0;
    for (std::size_t index = 0; index < puzzle.board.size(); ++index) {
        Segment segment = puzzle.board[index];
        if (largest_size(segment) < shortest) continue;
        if (segment.loose && largest_size(puzzle.board[index + 1]) < shortest)
            segment = {largest_size(segment), false};
        easier.board.push_back(segment);
        spare += segment.length;
    }
    const auto& [lengths, counts] = puzzle.pieces;
    for (Kind kind = 0; kind < lengths.size(); ++kind) {
        if (lengths[kind] < shortest) continue;
        easier.pieces.lengths.push_back(lengths[kind]);
        easier.pieces.counts.push_back(counts[kind]);
        spare -= std::int64_t{lengths[kind]} * counts[kind];
    }
    // If the long pieces lack room, the puzzle gets one cell and nothing to fill it with.
    if (spare < 0) easier.board = {{1, false}};
    easier.pieces.counts[0] = static_cast<std::uint32_t>(std::max<std::int64_t>(spare, 0));
    return easier;
}

std::vector<Filling> topped_up(const Puzzle& puzzle, Length shortest, const Order& order) {
    const Puzzle easier = long_pieces_of(puzzle, shortest);
    const auto first_long =
        static_cast<Kind>(puzzle.pieces.lengths.size() + 1 - easier.pieces.lengths.size());
    Pieces free = puzzle.pieces;
    std::vector<Filling> fillings;
    auto next_piece = order.begin();
    auto next_segment = easier.board.begin();
    Length lent = 0;
    for (std::size_t index = 0; index < puzzle.board.size(); ++index) {
        if (largest_size(puzzle.board[index]) < shortest) continue;
        Filling filling{index, lent};
        Length taken = lent;
        Length position = lent;
        const Length end = (next_segment++)->length;
        for (; position < end; position += easier.pieces.lengths[*next_piece++]) {
            if (*next_piece == 0) continue;
            filling.kinds.push_back(first_long + *next_piece - 1);
            taken += easier.pieces.lengths[*next_piece];
        }
        lent = position - end;
        filling.borrowed = lent > 0 || taken > puzzle.board[index].length ? 1 : 0;
        const Length room = puzzle.board[index].length + filling.borrowed - taken;
        if (!filling.kinds.empty() && top_up(filling, room, first_long, free))
            fillings.push_back(std::move(filling));
    }
    return fillings;
}

}  // namespace trojka::vrtic::detail
