#include "trojka/tasks/vrtic/tuned/scarcity.hpp"

#include "trojka/tasks/vrtic/bundled/tiling/heaviest_tiling.hpp"

namespace trojka::vrtic::detail {

Length highest_limit_for(const Puzzle& puzzle) {
    constexpr Length largest_limit = 20'000;
    return std::min({10 * puzzle.pieces.lengths.back(), largest_limit, largest_size(puzzle.board)});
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

}  // namespace trojka::vrtic::detail
