#include "trojka/tasks/vrtic/tuned/beam.hpp"

#include <map>
#include <numeric>

#include "trojka/tasks/vrtic/tuned/ensemble.hpp"

namespace trojka::vrtic::detail {
namespace {

struct Node {
    Draft draft;
    /// The fillings that could be added to the draft next.
    std::vector<Ensemble::Draw> draws{};
};

/// The nodes are ordered by the logarithm of their estimated solutions, the greatest first.
using Level = std::multimap<double, Node, std::greater<>>;

void enter(Draft draft, int steps, Ensemble& ensemble, Random& random, Level& level) {
    if (std::ranges::all_of(draft.fillings, &std::optional<Filling>::has_value)) {
        level.emplace(0, Node{std::move(draft)});
    } else if (const std::optional<double> solutions = ensemble.scale(draft, steps)) {
        std::vector<Ensemble::Draw> draws = ensemble.draw(draft, random);
        level.emplace(*solutions, Node{std::move(draft), std::move(draws)});
    }
}

/// A filling's chance predicts how many solutions the draft keeps with it. So the likeliest
/// fillings are evaluated first, and others only if those turn out well below the prediction.
Level next_level(const Level& level, std::size_t width, Ensemble& ensemble, Random& random) {
    constexpr double margin = 2;
    constexpr int steps = 3;
    std::multimap<double, std::pair<const Draft*, const Filling*>, std::greater<>> choices;
    for (const auto& [solutions, node] : level) {
        for (const auto& [filling, chance] : node.draws)
            choices.emplace(solutions + chance, std::pair(&node.draft, &filling));
    }
    Level next;
    for (std::size_t tries = 4 * width; const auto& [hope, choice] : choices) {
        if (tries-- == 0 || (next.size() == width && next.rbegin()->first > hope - margin)) break;
        Draft draft = *choice.first;
        draft.add(*choice.second);
        enter(std::move(draft), steps, ensemble, random, next);
        if (next.size() > width) next.erase(std::prev(next.end()));
    }
    return next;
}

}  // namespace

bool suits_a_beam(const Puzzle& puzzle) {
    constexpr double most_work = 1e9;
    const Counts& counts = puzzle.pieces.counts;
    const double table =
        std::accumulate(counts.begin(), counts.end(), 0.0) * largest_size(puzzle.board);
    return table * static_cast<double>(std::max<std::size_t>(puzzle.board.size(), 100)) <=
           most_work;
}

std::vector<Filling> fill_by_beam(const Puzzle& puzzle, std::size_t width, Random& random,
                                  StepCounter& counter) {
    constexpr int first_steps = 300;
    Ensemble ensemble(puzzle, counter);
    Level level;
    enter(Draft(puzzle), first_steps, ensemble, random, level);
    std::vector<Filling> fillings;
    for (; !level.empty(); level = next_level(level, width, ensemble, random)) {
        fillings.clear();
        for (const std::optional<Filling>& filling : level.begin()->second.draft.fillings) {
            if (filling) fillings.push_back(*filling);
        }
    }
    return fillings;
}

}  // namespace trojka::vrtic::detail
