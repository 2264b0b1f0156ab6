// Tests each decision method alone against the count DP.
#include "trojka/tasks/vrtic/bundled/tiling/search.hpp"
#include "trojka/tasks/vrtic/tests/puzzles.hpp"
#include "trojka/tasks/vrtic/tuned/dive.hpp"
#include "trojka/tasks/vrtic/tuned/divisibility.hpp"
#include "trojka/tasks/vrtic/tuned/guide.hpp"
#include "trojka/tasks/vrtic/tuned/negotiation.hpp"
#include "trojka/tasks/vrtic/tuned/patterns.hpp"

namespace trojka::vrtic::tests {
namespace {

constexpr std::uint64_t ample_steps = 1'000'000'000;

struct Case {
    Puzzle puzzle;
    bool solvable;
};

const std::vector<Case>& cases() {
    static const std::vector<Case> all = [] {
        std::vector<Case> made;
        for (Random random(1); made.size() < 20'000;) {
            const Puzzle puzzle = random_puzzle(random);
            made.push_back({puzzle, can_tile(puzzle)});
        }
        return made;
    }();
    return all;
}

/// The shares of the solvable puzzles that a method solved, and of the others that it refuted.
struct Reach {
    double solved = 0;
    double refuted = 0;
};

/// Fails the test at the first wrong decision.
template <class Method>
Reach hold_to_count_dp(Method method) {
    Random random(2);
    StepCounter counter;
    std::array<double, 2> decided{};
    std::array<double, 2> totals{};
    for (const auto& [puzzle, solvable] : cases()) {
        const Decision decision = method(puzzle, random, counter);
        ++totals[solvable ? 1 : 0];
        if (decision.result == Result::unknown) continue;
        if (decision.result == Result::yes ? !tiles(puzzle, decision.order) : solvable) {
            ADD_FAILURE() << "wrong decision on " << text_of(puzzle);
            return {};
        }
        ++decided[solvable ? 1 : 0];
    }
    EXPECT_GT(std::min(totals[0], totals[1]), 5000);
    return {decided[1] / totals[1], decided[0] / totals[0]};
}

template <class Method>
void expect_complete(Method method) {
    const Reach reach = hold_to_count_dp(method);
    EXPECT_EQ(reach.solved, 1);
    EXPECT_EQ(reach.refuted, 1);
}

Decision refuted_if(bool refuted) { return refuted ? Decision::no({}) : Decision::unknown(); }

TEST(VrticMethods, CountTableDecidesAll) {
    expect_complete([](const Puzzle& puzzle, Random&, StepCounter& counter) {
        return CountTable(puzzle, counter).decide();
    });
}

TEST(VrticMethods, BinCompletionDecidesAll) {
    expect_complete([](const Puzzle& puzzle, Random&, StepCounter& counter) {
        return BinCompletion(puzzle, {}, counter).decide(ample_steps);
    });
}

TEST(VrticMethods, BinCompletionDecidesAllUnderAnyWeights) {
    expect_complete([](const Puzzle& puzzle, Random& random, StepCounter& counter) {
        return BinCompletion(puzzle, random_weights(puzzle, random), counter).decide(ample_steps);
    });
}

TEST(VrticMethods, BinCompletionNeverGuessesWhenOutOfSteps) {
    const Reach reach =
        hold_to_count_dp([](const Puzzle& puzzle, Random& random, StepCounter& counter) {
            return BinCompletion(puzzle, {}, counter).decide(random.below(2000));
        });
    EXPECT_GT(reach.solved, 0.1);
    EXPECT_LT(reach.solved, 0.9);
}

TEST(VrticMethods, SearchDecidesAll) {
    expect_complete([](const Puzzle& puzzle, Random&, StepCounter& counter) {
        return search(puzzle, ample_steps, counter);
    });
}

TEST(VrticMethods, WeighingRefutesMost) {
    const Reach reach = hold_to_count_dp([](const Puzzle& puzzle, Random&, StepCounter& counter) {
        return refuted_if(tightest_weights(puzzle, ample_steps, counter).refutes);
    });
    EXPECT_GT(reach.refuted, 0.9);
}

TEST(VrticMethods, RelaxationRefutesMostWithWeightsThatProveIt) {
    int by_the_programme = 0;
    const Reach reach = hold_to_count_dp([&](const Puzzle& puzzle, Random&, StepCounter& counter) {
        const Relaxed relaxed = relax(puzzle, {}, ample_steps, counter);
        EXPECT_NE(relaxed.result, Result::unknown) << text_of(puzzle);
        if (relaxed.result != Result::no) return Decision::unknown();
        EXPECT_TRUE(HeaviestTiling(puzzle, relaxed.refutation, counter).refutes());
        by_the_programme += relaxed.combination.empty() ? 0 : 1;
        return Decision::no({});
    });
    EXPECT_GT(reach.refuted, 0.95);
    EXPECT_GT(by_the_programme, 1000);
}

TEST(VrticMethods, RoundingSolvesNearlyAllWithNoSearch) {
    const Reach reach =
        hold_to_count_dp([](const Puzzle& puzzle, Random& random, StepCounter& counter) {
            Combination combination;
            return dive(puzzle, combination, {5'000'000, 0}, random, counter);
        });
    EXPECT_GT(reach.solved, 0.98);
}

TEST(VrticMethods, DivisibilityRefutesSomeUnderAnyWeights) {
    const Reach reach =
        hold_to_count_dp([](const Puzzle& puzzle, Random& random, StepCounter& counter) {
            const Weights weights = random.below(2) == 0 ? random_weights(puzzle, random)
                                                         : Weights(puzzle.pieces.counts.size());
            return test_divisibility(puzzle, weights, ample_steps, counter);
        });
    EXPECT_GT(reach.refuted, 0.5);
}

TEST(VrticMethods, DivisibilitySeesWhatTheRelaxationCannot) {
    const Puzzle puzzle{Board(217, {46, false}), {{7, 11, 13, 14, 16}, {168, 211, 55, 155, 225}}};
    StepCounter counter;
    EXPECT_EQ(relax(puzzle, {}, ample_steps, counter).result, Result::yes);
    EXPECT_EQ(test_divisibility(puzzle, Weights(5), ample_steps, counter).result, Result::no);
}

TEST(VrticMethods, NegotiationSolvesNearlyAllUnderAnyWeights) {
    const Reach reach =
        hold_to_count_dp([](const Puzzle& puzzle, Random& random, StepCounter& counter) {
            const Weights weights =
                random.below(2) == 0 ? random_weights(puzzle, random) : Weights();
            return negotiate(puzzle, weights, 100'000, random, counter);
        });
    EXPECT_GT(reach.solved, 0.95);
}

TEST(VrticMethods, AGuideKnowsTheSlack) {
    // The cheapest tiling has only pieces of 2, but a solution must pay for both pieces of 3.
    const Puzzle puzzle{{{6, false}, {6, false}}, {{2, 3}, {3, 2}}};
    StepCounter counter;
    const Guide guide(puzzle, {2, 1}, counter);
    EXPECT_THAT(guide.kinds, testing::ElementsAre(0, 1));
    EXPECT_EQ(guide.slack, 2);
}

/// Holds a programme's weights to the puzzle itself, as the schedule does.
Decision refute_by(PatternProgramme& programme, const Puzzle& puzzle, Extent extent) {
    StepCounter counter;
    Decision decision = programme.solve(puzzle, extent, ample_steps);
    EXPECT_NE(decision.result, Result::unknown) << text_of(puzzle);
    if (decision.result != Result::no) return Decision::unknown();
    const Scarcity& scarcity = decision.refutation;
    const Knapsack knapsack(puzzle.pieces, scarcity.weights, scarcity.limit + 1, counter);
    EXPECT_GT(shortfall_of(puzzle, scarcity, knapsack), 0) << text_of(puzzle);
    return decision;
}

TEST(VrticMethods, PatternsRefuteMostOnTheWholeBoard) {
    const Reach reach =
        hold_to_count_dp([](const Puzzle& puzzle, Random& random, StepCounter& counter) {
            PatternProgramme programme(random, counter);
            return refute_by(programme, puzzle, {});
        });
    EXPECT_GT(reach.refuted, 0.8);
}

TEST(VrticMethods, PatternsRefuteManyAtAnyEnd) {
    const Reach reach =
        hold_to_count_dp([](const Puzzle& puzzle, Random& random, StepCounter& counter) {
            const auto limit = random.between(1, 2 * std::uint64_t{largest_size(puzzle.board)});
            PatternProgramme programme(random, counter);
            return refute_by(
                programme, puzzle,
                {static_cast<Length>(limit), std::max(2U, random.pick(puzzle.pieces.lengths))});
        });
    EXPECT_GT(reach.refuted, 0.4);
}

TEST(VrticMethods, PatternsSeeAGapThatNoShortPieceFills) {
    // Each 10 has room in a segment of 11, but no piece fills the cell that it leaves.
    const Puzzle puzzle{{{11, false}, {11, false}, {4, false}}, {{2, 10}, {3, 2}}};
    Random random(1);
    StepCounter counter;
    PatternProgramme programme(random, counter);
    EXPECT_EQ(refute_by(programme, puzzle, {.shortest = 10}).result, Result::no);
}

TEST(VrticMethods, PatternsCountThePiecesThatLongSegmentsNeed) {
    // The segment of 6 takes two of the seven pieces, and each of the others needs two more.
    const Puzzle puzzle{{{6, false}, {7, false}, {7, false}, {7, false}}, {{3, 5}, {4, 3}}};
    Random random(1);
    StepCounter counter;
    PatternProgramme programme(random, counter);
    EXPECT_EQ(refute_by(programme, puzzle, {.limit = 6}).result, Result::no);
}

}  // namespace
}  // namespace trojka::vrtic::tests
