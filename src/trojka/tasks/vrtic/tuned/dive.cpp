#include "trojka/tasks/vrtic/tuned/dive.hpp"

#include <algorithm>

#include "trojka/tasks/vrtic/bundled/tiling/search.hpp"
#include "trojka/tasks/vrtic/tuned/rounding.hpp"

namespace trojka::vrtic::detail {
namespace {

class Dive {
public:
    Dive(DiveBudget budget, Random& random, StepCounter& counter)
        : last_step_(counter.spent() + budget.total_steps),
          steps_per_search_(budget.steps_per_search),
          random_(random),
          counter_(counter) {}

    /// Gives up after `patience` roundings that fail further down, or a few more that fail at once.
    Decision descend(const Puzzle& puzzle, Combination& combination, unsigned patience) {
        Relaxed relaxed = relax(puzzle, combination, steps_left(), counter_);
        combination = std::move(relaxed.combination);
        if (relaxed.result != Result::yes)
            return {relaxed.result, {}, Refutation::by(relaxed.refutation)};

        const std::size_t half = (puzzle.board.size() + 1) / 2;
        std::size_t wanted = half;
        while (patience > 0 && steps_left() > 0) {
            const PartialTiling part(puzzle, combination, wanted, random_, counter_);
            const Decision rest = part.rest().board.size() < puzzle.board.size()
                                      ? decide_rest(part.rest(), combination)
                                      : Decision::no({});
            if (rest.result == Result::yes) return Decision::yes(part.complete(rest.order));
            if (rest.result == Result::no && wanted > 1) {
                wanted /= 2;
            } else {
                wanted = half;
                --patience;
            }
        }
        return Decision::unknown();
    }

private:
    Decision decide_rest(const Puzzle& rest, Combination combination) {
        Decision decision = search(rest, steps_per_search_, counter_);
        if (decision.result != Result::unknown) return decision;
        return descend(rest, combination, 1);
    }

    [[nodiscard]] std::uint64_t steps_left() const {
        return last_step_ - std::min(last_step_, counter_.spent());
    }

    std::uint64_t last_step_;
    std::uint64_t steps_per_search_;
    Random& random_;
    StepCounter& counter_;
};

}  // namespace

Decision dive(const Puzzle& puzzle, Combination& combination, DiveBudget budget, Random& random,
              StepCounter& counter) {
    return Dive(budget, random, counter).descend(puzzle, combination, UINT32_MAX);
}

}  // namespace trojka::vrtic::detail
