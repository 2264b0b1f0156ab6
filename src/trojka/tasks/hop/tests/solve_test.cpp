#include "trojka/tasks/hop/bundled/chains.hpp"
#include "trojka/tasks/hop/tests/fixtures.hpp"

namespace trojka::hop::tests {
namespace {

/// Counts the answer's hops, and checks that the printed text agrees with `owner`.
unsigned hops_of(const Input& input, const Answer& answer) {
    Colouring colouring = one_frog(input.lilies.size(), 0);
    for (std::size_t to = 0; to < colouring.size(); ++to) {
        for (std::size_t from = 0; from < to; ++from) {
            colouring[to][from] = owner(answer, from, to);
        }
    }
    std::ostringstream text;
    write(text, answer);
    EXPECT_EQ(text.str(), text_of(colouring));
    EXPECT_EQ(text.str().find_first_not_of("123 \n"), std::string::npos);
    return brute_force_hops(input, colouring);
}

/// Tries every frog for every pair that allows a hop. Frog 0 stands for a pair not yet given. The
/// frogs are interchangeable, so a frog is tried only once all lower frogs are in use.
bool can_colour(const Input& input, unsigned hops, Colouring& colouring, std::size_t to = 1,
                std::size_t from = 0, int frogs_used = 0) {
    if (to == colouring.size()) return true;
    if (from == to) return can_colour(input, hops, colouring, to + 1, 0, frogs_used);
    if (input.lilies[to] % input.lilies[from] != 0) {
        return can_colour(input, hops, colouring, to, from + 1, frogs_used);
    }
    for (int frog = 1; frog <= std::min(frogs_used + 1, 3); ++frog) {
        colouring[to][from] = frog;
        if (brute_force_hops(input, colouring) > hops) continue;
        if (can_colour(input, hops, colouring, to, from + 1, std::max(frogs_used, frog)))
            return true;
    }
    colouring[to][from] = 0;
    return false;
}

unsigned fewest_hops_of_any_colouring(const Input& input) {
    for (unsigned hops = 0;; ++hops) {
        Colouring colouring = one_frog(input.lilies.size(), 0);
        if (can_colour(input, hops, colouring)) return hops;
    }
}

TEST(HopSolve, AllowsAtMostThreeHops) {
    Random random(1);
    for (int round = 0; round < 2000; ++round) {
        const Input input = input_rich_in_chains(random, random.between(1, round < 100 ? 150 : 30));
        ASSERT_LE(hops_of(input, solve(input)), 3U) << text_of(input);
    }
}

TEST(HopSolve, ServesTheWhole64BitRange) {
    Input input = powers_of_two(64);
    input.lilies.push_back(UINT64_MAX);
    EXPECT_EQ(hops_of(input, solve(input)), 3U);
    EXPECT_EQ(hops_of(input, solve_minimal(input)), 3U);
}

TEST(HopSolve, PrintsMoreThanItsBufferHolds) {
    Random random(2);
    const Input input = input_rich_in_chains(random, 700);
    EXPECT_LE(hops_of(input, solve(input)), 3U);
}

TEST(HopMinimal, MatchesExhaustiveColouring) {
    Random random(3);
    std::vector<Input> inputs{powers_of_two(8), powers_of_two(9)};
    while (inputs.size() < 1000) {
        inputs.push_back(input_rich_in_chains(random, random.between(1, 7)));
    }
    std::set<unsigned> minima;
    for (const Input& input : inputs) {
        const unsigned fewest = fewest_hops_of_any_colouring(input);
        const Answer answer = solve_minimal(input);
        ASSERT_EQ(answer.most_hops, fewest) << text_of(input);
        ASSERT_EQ(hops_of(input, answer), fewest) << text_of(input);
        minima.insert(fewest);
    }
    EXPECT_THAT(minima, ElementsAre(0, 1, 2));
}

TEST(HopMinimal, GivesAChainThatRulesOutFewerHops) {
    Random random(4);
    for (int round = 0; round < 1000; ++round) {
        const Input input = input_rich_in_chains(random, random.between(1, 60));
        const Answer answer = solve_minimal(input);
        const unsigned hops = answer.most_hops;
        ASSERT_EQ(hops_of(input, answer), hops) << text_of(input);
        ASSERT_GT(answer.chain.size(), hops * hops * hops);
        ASSERT_TRUE(std::ranges::includes(input.lilies, answer.chain));
        for (std::size_t step = 1; step < answer.chain.size(); ++step) {
            ASSERT_EQ(answer.chain[step] % answer.chain[step - 1], 0U);
        }
    }
}

TEST(HopDivisor, AgreesWithTheRemainder) {
    Random random(5);
    const auto any_width = [&] { return (random.below(UINT64_MAX) >> random.below(64)) + 1; };
    for (int round = 0; round < 100'000; ++round) {
        const std::uint64_t divisor = any_width();
        const std::uint64_t value = divisor * any_width() + random.below(2);
        ASSERT_EQ(detail::Divisor(divisor).divides(value), value % divisor == 0)
            << divisor << " " << value;
    }
}

}  // namespace
}  // namespace trojka::hop::tests
