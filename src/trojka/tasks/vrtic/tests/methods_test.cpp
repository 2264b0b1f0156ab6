// Tests each decision method alone against the count DP.
#include "trojka/tasks/vrtic/bundled/tiling/search.hpp"
#include "trojka/tasks/vrtic/tests/puzzles.hpp"
#include "trojka/tasks/vrtic/tuned/beam.hpp"
#include "trojka/tasks/vrtic/tuned/dive.hpp"
#include "trojka/tasks/vrtic/tuned/divisibility.hpp"
#include "trojka/tasks/vrtic/tuned/long_pieces.hpp"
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

TEST(VrticMethods, EjectionSolvesNearlyAll) {
    const Reach reach =
        hold_to_count_dp([](const Puzzle& puzzle, Random& random, StepCounter& counter) {
            std::vector<Filling> fillings;
            const Decision first = fill_by_ejection(puzzle, fillings, 0, random, counter);
            return first.result == Result::yes
                       ? first
                       : fill_by_ejection(puzzle, fillings, 300, random, counter);
        });
    EXPECT_GT(reach.solved, 0.98);
}

TEST(VrticMethods, EjectionKeepsWhatIsFixed) {
    const Reach reach =
        hold_to_count_dp([](const Puzzle& puzzle, Random& random, StepCounter& counter) {
            std::vector<Filling> fixed;
            if (fill_by_ejection(puzzle, fixed, 0, random, counter).result == Result::yes)
                return Decision::unknown();
            fixed.resize(fixed.size() / 2);
            std::vector<Filling> fillings = fixed;
            Decision decision =
                fill_by_ejection(puzzle, fillings, 50, random, counter, Start::fixed);
            for (const Filling& filling : fixed)
                EXPECT_EQ(std::ranges::count(fillings, filling), 1);
            return decision;
        });
    EXPECT_GT(reach.solved, 0.01);
}

TEST(VrticMethods, ABeamAloneSolvesNearlyAll) {
    const Reach reach =
        hold_to_count_dp([](const Puzzle& puzzle, Random& random, StepCounter& counter) {
            // The method is slow on a small puzzle, so it gets a tenth of them.
            if (random.below(10) > 0) return Decision::unknown();
            const std::vector<Filling> fillings = fill_by_beam(puzzle, 2, random, counter);
            Order order;
            for (const Filling& filling : fillings)
                order.insert(order.end(), filling.kinds.begin(), filling.kinds.end());
            return fillings.size() == puzzle.board.size() ? Decision::yes(order)
                                                          : Decision::unknown();
        });
    EXPECT_GT(reach.solved, 0.09);
}

TEST(VrticMethods, PatternsDecideMostUnderAnyLimit) {
    const Reach reach =
        hold_to_count_dp([](const Puzzle& puzzle, Random& random, StepCounter& counter) {
            const Length least = std::ranges::min(puzzle.board, {}, &Segment::length).length;
            const auto limit = static_cast<Length>(
                random.between(least, 2 * std::uint64_t{largest_size(puzzle.board)}));
            PatternProgramme programme(puzzle, limit, {}, ample_steps, random, counter);
            const Result result = programme.solve();
            if (result != Result::yes)
                return refuted_if(result == Result::no &&
                                  refutes(programme.refutation(), puzzle, counter));
            std::vector<Filling> fillings = programme.dive();
            return fill_by_ejection(puzzle, fillings, 0, random, counter);
        });
    EXPECT_GT(reach.solved, 0.9);
    EXPECT_GT(reach.refuted, 0.7);
}

TEST(VrticMethods, LongPiecesAloneRefuteSomeUnderAnyWeights) {
    const Reach reach =
        hold_to_count_dp([](const Puzzle& puzzle, Random& random, StepCounter& counter) {
            const Length shortest = std::max(2U, random.pick(puzzle.pieces.lengths));
            Weights weights = random_weights(long_pieces_of(puzzle, shortest), random);
            for (Weight& weight : weights) weight = -std::abs(weight);
            const auto limit = static_cast<Length>(random.between(1, 200));
            return refuted_if(refutes({.weights = weights, .limit = limit, .shortest = shortest},
                                      puzzle, counter));
        });
    EXPECT_GT(reach.refuted, 0.1);
}

TEST(VrticMethods, LongPiecesToppedUpSolveMany) {
    const Reach reach =
        hold_to_count_dp([](const Puzzle& puzzle, Random& random, StepCounter& counter) {
            const Length shortest = std::max(2U, random.pick(puzzle.pieces.lengths));
            const Puzzle easier = long_pieces_of(puzzle, shortest);
            if (easier.pieces.counts[0] == 0) return Decision::unknown();
            const Decision laid = search(easier, ample_steps, counter);
            if (laid.result == Result::no) return Decision::no({});
            std::vector<Filling> fillings = topped_up(puzzle, shortest, laid.order);
            return fill_by_ejection(puzzle, fillings, 0, random, counter, Start::fixed);
        });
    EXPECT_GT(reach.solved, 0.4);
}

}  // namespace
}  // namespace trojka::vrtic::tests
