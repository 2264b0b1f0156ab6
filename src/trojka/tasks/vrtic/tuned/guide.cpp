#include "trojka/tasks/vrtic/tuned/guide.hpp"

#include <array>
#include <cmath>

#include "trojka/tasks/vrtic/tuned/scarcity.hpp"

namespace trojka::vrtic::detail {

Guide::Guide(const Puzzle& puzzle, const Weights& weights, StepCounter& counter)
    : kinds(puzzle.pieces.lengths.size()), cuts(puzzle.board.size() + 1) {
    if (std::ranges::count(weights, 0) == std::ssize(weights)) return;
    const Board& board = puzzle.board;
    const std::vector<Length>& lengths = puzzle.pieces.lengths;
    double density = -HUGE_VAL;
    for (Kind kind = 0; kind < kinds.size(); ++kind)
        density = std::max(density, static_cast<double>(weights[kind]) / lengths[kind]);
    for (Kind kind = 0; kind < kinds.size(); ++kind)
        kinds[kind] = density * lengths[kind] - static_cast<double>(weights[kind]);
    const double unit = std::max(std::ranges::max(kinds), 1.0);
    for (Kind kind = 0; kind < kinds.size(); ++kind)
        slack += (kinds[kind] /= unit) * puzzle.pieces.counts[kind];

    // A size that cannot be filled costs this much, which is far more than any filling.
    constexpr double never = 1e6;
    const Length limit = highest_limit_for(puzzle);
    const Knapsack knapsack(puzzle.pieces, weights, limit + 1, counter);
    const auto costs_of = [&](Segment segment) {
        std::array<double, 3> costs{};  // with a cell less, as it is, and with a cell more
        for (Length way = 0; way < costs.size() && segment.length <= limit; ++way) {
            const Length size = segment.length + way - 1;
            const double loss = density * size - static_cast<double>(knapsack.weight(size));
            costs[way] = std::min(loss / unit, never);
        }
        return costs;
    };
    // Each pass carries what its side of the board pays if the next cut's cell is borrowed.
    const auto add = [&](std::size_t cut, double share) {
        cuts[cut] += std::clamp(share, -1., 1.);
    };
    double paid = never;
    for (std::size_t index = 0; index < board.size(); ++index) {
        const auto [less, same, more] = costs_of(board[index]);
        const double cheapest = std::min(same, paid + less);
        slack -= cheapest;
        paid = std::min(more, paid + same) - cheapest;
        if (!board[index].loose) paid = never;
        add(index + 1, -paid / 2);
    }
    for (std::size_t index = board.size(); index-- > 0;) {
        const auto [less, same, more] = costs_of(board[index]);
        if (!board[index].loose) paid = never;
        paid = std::min(less, paid + same) - std::min(same, paid + more);
        add(index, paid / 2);
    }
}

}  // namespace trojka::vrtic::detail
