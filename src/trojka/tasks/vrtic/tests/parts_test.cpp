// The small parts that the decision methods are built from.
#include <set>

#include "trojka/tasks/vrtic/bundled/thresholds.hpp"
#include "trojka/tasks/vrtic/bundled/tiling/memo.hpp"
#include "trojka/tasks/vrtic/bundled/tiling/subset_sums.hpp"
#include "trojka/tasks/vrtic/tests/puzzles.hpp"
#include "trojka/tasks/vrtic/tuned/lattice.hpp"

namespace trojka::vrtic::tests {
namespace {

/// Gives the heaviest filling of each size that some of the first kinds can fill.
std::map<Length, Weight> fillings(const Pieces& pieces, const Weights& weights, Kind kinds) {
    std::map<Length, Weight> heaviest{{0, 0}};
    for (Kind kind = 0; kind < kinds; ++kind) {
        for (std::uint32_t copy = 0; copy < pieces.counts[kind]; ++copy) {
            for (const auto& [size, weight] : std::map(heaviest)) {
                Weight& best =
                    heaviest.try_emplace(size + pieces.lengths[kind], INT64_MIN).first->second;
                best = std::max(best, weight + weights[kind]);
            }
        }
    }
    return heaviest;
}

TEST(VrticParts, BoardAllowsJustTheRunsWithinTheThreshold) {
    Random random(1);
    for (int round = 0; round < 2000; ++round) {
        std::vector<std::uint64_t> bags = input_rich_in_ties(random, random.between(1, 12)).bags;
        std::ranges::sort(bags);
        const std::uint64_t threshold = random.pick(candidate_thresholds(bags));
        const Board board = board_for(bags, threshold);
        for (Length start = 0; start < bags.size(); ++start) {
            for (Length end = start + 1; end <= bags.size(); ++end) {
                const std::vector run(bags.begin() + start, bags.begin() + end);
                ASSERT_EQ(may_lie(board, start, end),
                          cost_of(run, {{end - start}, {1}}, {0}) <= threshold);
            }
        }
    }
}

TEST(VrticParts, SubsetSumsMatchEnumeration) {
    Random random(2);
    for (int round = 0; round < 500; ++round) {
        const Pieces pieces = random_puzzle(random).pieces;
        const auto largest = static_cast<Length>(random.between(1, 400));
        const auto kinds = static_cast<Kind>(random.between(0, pieces.counts.size()));
        SubsetSums sums;
        sums.compute(pieces.lengths, pieces.counts, largest);
        const auto expected = fillings(pieces, Weights(kinds), kinds);
        for (Length size = 0; size <= largest; ++size) {
            ASSERT_EQ(sums.can_fill(kinds, size), expected.contains(size)) << size;
        }
    }
}

TEST(VrticParts, KnapsackFillsEachSizeAndNoTrueFillingIsHeavier) {
    Random random(3);
    StepCounter counter;
    for (int round = 0; round < 2000; ++round) {
        const Puzzle puzzle = random_puzzle(random);
        const Pieces& pieces = puzzle.pieces;
        const Weights weights = random_weights(puzzle, random);
        const auto largest = static_cast<Length>(random.between(1, 200));
        const bool keeps_to_counts = largest <= pieces.lengths[0] * pieces.lengths[0];
        const Knapsack knapsack(pieces, weights, largest, counter);
        for (const auto& [size, heaviest] :
             fillings(pieces, weights, static_cast<Kind>(weights.size()))) {
            if (size > largest) break;
            Counts used(weights.size());
            knapsack.for_each_piece(size, [&](Kind kind, Length copies) { used[kind] += copies; });
            ASSERT_EQ(std::inner_product(used.begin(), used.end(), pieces.lengths.begin(), 0U),
                      size);
            ASSERT_EQ(total_weight(used, weights), knapsack.weight(size));
            ASSERT_GE(knapsack.weight(size), heaviest);
            ASSERT_TRUE(!keeps_to_counts || knapsack.weight(size) == heaviest);
        }
    }
}

TEST(VrticParts, MemoNeverInventsAStateAndForgetsOnlyAtItsCap) {
    State state;
    state.add_field(UINT32_MAX);
    const State::Field first = state.add_field(UINT32_MAX);
    const State::Field second = state.add_field(UINT32_MAX);
    Memo roomy(std::size_t{1} << 24U);
    Memo capped(4096);
    const State start = state;
    for (int round = 0; round < 10'000; ++round) {
        ASSERT_FALSE(roomy.contains(state) || capped.contains(state));
        roomy.insert(state);
        capped.insert(state);
        ASSERT_TRUE(roomy.contains(state) && capped.contains(state));
        state.add(round % 2 == 0 ? first : second, 1);
    }
    EXPECT_TRUE(roomy.contains(start));
    EXPECT_FALSE(capped.contains(start));
}

TEST(VrticParts, LatticeHoldsJustTheCombinations) {
    Lattice lattice(3);
    lattice.add({4, 6, 0});
    lattice.add({6, 0, -3});
    EXPECT_FALSE(lattice.separate({0, 0, 0}));
    EXPECT_FALSE(lattice.separate({2, -6, -3}));
    EXPECT_FALSE(lattice.separate({0, 18, 6}));
    EXPECT_TRUE(lattice.separate({2, 3, 0}));
    EXPECT_TRUE(lattice.separate({0, 9, 3}));
    lattice.add({0, 9, 3});
    EXPECT_FALSE(lattice.separate({4, 15, 3}));
}

TEST(VrticParts, ResiduesTellAVectorFromAllOfTheLattice) {
    Random random(5);
    int separated = 0;
    for (int round = 0; round < 3000; ++round) {
        std::vector<Lattice::Vector> vectors(random.between(1, 7), Lattice::Vector(4));
        Lattice lattice(4);
        for (Lattice::Vector& vector : vectors) {
            for (std::int64_t& entry : vector)
                entry = static_cast<std::int64_t>(random.below(25)) - 12;
            if (&vector != &vectors.back()) lattice.add(vector);
        }
        const auto residues = lattice.separate(vectors.back());
        if (!residues) continue;
        ++separated;
        for (const Lattice::Vector& vector : vectors) {
            const std::int64_t sum = std::inner_product(vector.begin(), vector.end(),
                                                        residues->values.begin(), std::int64_t{0});
            ASSERT_EQ(sum % residues->modulus != 0, &vector == &vectors.back()) << round;
        }
    }
    EXPECT_GT(separated, 1000);
}

}  // namespace
}  // namespace trojka::vrtic::tests
