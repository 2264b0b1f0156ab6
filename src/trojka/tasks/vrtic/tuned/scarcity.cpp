#include "trojka/tasks/vrtic/tuned/scarcity.hpp"

#include "trojka/tasks/vrtic/bundled/tiling/heaviest_tiling.hpp"
#include "trojka/tasks/vrtic/tuned/long_pieces.hpp"

namespace trojka::vrtic::detail {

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
