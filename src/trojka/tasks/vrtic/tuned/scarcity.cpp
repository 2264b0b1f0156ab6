#include "trojka/tasks/vrtic/tuned/scarcity.hpp"

#include "trojka/tasks/vrtic/bundled/tiling/heaviest_tiling.hpp"

namespace trojka::vrtic::detail {

Puzzle long_pieces_of(const Puzzle& puzzle, Length shortest) {
    Puzzle easier{{}, {{1}, {0}}};
    std::int64_t spare = 0;
    for (const Segment& segment : puzzle.board) {
        const Length size = segment.length + (segment.loose ? 1 : 0);
        if (size < shortest) continue;
        easier.board.push_back({size, false});
        spare += size;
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

Weight shortfall_of(const Puzzle& puzzle, const Scarcity& scarcity, const Knapsack& knapsack) {
    Frontier frontier;
    for (const Segment& segment : puzzle.board) {
        if (segment.length <= scarcity.limit) {
            frontier.pass(segment, knapsack);
            continue;
        }
        const Weight heaviest = std::max(frontier.heaviest[0], frontier.heaviest[1]);
        frontier.heaviest = {heaviest, segment.loose ? heaviest : unfillable};
    }
    return total_weight(puzzle.pieces.counts, scarcity.weights) - frontier.heaviest[0];
}

bool refutes(const Scarcity& scarcity, const Puzzle& puzzle, StepCounter& counter) {
    if (scarcity.shortest > 0)
        return refutes({.weights = scarcity.weights, .limit = scarcity.limit},
                       long_pieces_of(puzzle, scarcity.shortest), counter);
    return shortfall_of(puzzle, scarcity,
                        Knapsack(puzzle.pieces, scarcity.weights, scarcity.limit + 1, counter)) > 0;
}

}  // namespace trojka::vrtic::detail
