#include "trojka/tasks/tenis/bundled/solve.hpp"

#include <sstream>

#include "trojka/tasks/tenis/tests/fixtures.hpp"
#include "trojka/tasks/tenis/tuned/buckets.hpp"

namespace trojka::tenis::tests {
namespace {

void expect_right(const Input& input) {
    const Answer expected = brute_force(input);
    ASSERT_EQ(solve(input), expected) << text_of(input);
    ASSERT_EQ(detail::solve_portably(input), expected) << text_of(input);
}

TEST(TenisSolve, MatchesBruteForceOnEveryInputUpToFourPlayers) {
    std::size_t inputs = 0;
    std::vector<std::uint32_t> sorted;
    for (std::uint32_t size = 1; size <= 4; ++size) {
        sorted.push_back(size);
        Input input{{sorted, sorted, sorted}};
        const auto step = [](auto& ranking) {
            return std::ranges::next_permutation(ranking).found;
        };
        do {
            ASSERT_NO_FATAL_FAILURE(expect_right(input));
            ++inputs;
        } while (std::ranges::any_of(input.rankings, step));
    }
    EXPECT_EQ(inputs, 1U + 8U + 216U + 13'824U);
}

TEST(TenisSolve, MatchesBruteForceOnInputsRichInTies) {
    Random random(1);
    for (int round = 0; round < 5000; ++round) {
        ASSERT_NO_FATAL_FAILURE(expect_right(input_rich_in_ties(random, random.between(1, 24))));
    }
}

TEST(TenisSolve, BucketsMatchBruteForceOnInputsRichInTies) {
    Random random(4);
    for (int round = 0; round < 200; ++round) {
        const Input input = input_rich_in_ties(random, random.between(1, 24));
        ASSERT_EQ(detail::solve_by_buckets(input, 1), brute_force(input)) << text_of(input);
    }
}

TEST(TenisSolve, CountsMatchesPast32Bits) {
    EXPECT_THAT(solve(equal_rankings(100'000)).matches, ElementsAre(4'999'950'000, 0, 0));
}

TEST(TenisSolve, GivesTheSameAnswerOnEveryEngine) {
    Random random(2);
    for (int round = 0; round < 30; ++round) {
        const Input input = input_rich_in_ties(random, random.between(1, 5000));
        const std::string text = text_of(input);
        const std::string expected = text_of(detail::solve_portably(input));
        for (const fastio::Engine& engine : engines_with_blocks(random.between(1, 300))) {
            ASSERT_EQ(solve_text(task(), text, {engine}), expected) << describe(engine);
        }
    }
}

TEST(TenisSolve, BucketsMatchTheSweepAcrossTheirBorders) {
    Random random(3);
    for (const std::size_t size :
         {1U, 2U, 7U, 500U, 32'752U, 32'768U, 32'769U, 131'072U, 300'000U}) {
        const Input unrelated{
            {random.permutation(size), random.permutation(size), random.permutation(size)}};
        for (const Input& input :
             {unrelated, input_rich_in_ties(random, size), equal_rankings(size)})
            ASSERT_TRUE(detail::solve_by_buckets(input, 2) == detail::solve_portably(input))
                << size;
    }
}

TEST(TenisSolve, IsRightWhereItChoosesBetweenBucketsAndTheSweep) {
    constexpr std::size_t size = 5'000'001;
    Random random(5);
    const Input unrelated{
        {random.permutation(size), random.permutation(size), random.permutation(size)}};
    EXPECT_TRUE(solve(unrelated) == detail::solve_portably(unrelated));
    EXPECT_THAT(solve(equal_rankings(size)).matches, ElementsAre(size * (size - 1) / 2, 0, 0));
}

TEST(TenisSolve, WorksThroughStreams) {
    const Input input = equal_rankings(50);
    std::stringstream text(text_of(input));
    std::stringstream answer;
    write(answer, solve(read(text)));
    EXPECT_EQ(answer.str(), text_of(brute_force(input)));
    EXPECT_EQ(check(input, answer).outcome, Outcome::accepted);

    std::stringstream again(text_of(input));
    EXPECT_THAT(validate(again), ElementsAre(1, 2, 3));
}

TEST(TenisSolve, NeverTakesAFailedStreamForAWrongAnswer) {
    std::stringstream failed;
    failed.setstate(std::ios::failbit);
    EXPECT_THROW(check(equal_rankings(2), failed), std::ios_base::failure);
    EXPECT_THROW(write(failed, solve(equal_rankings(2))), std::ios_base::failure);
}

}  // namespace
}  // namespace trojka::tenis::tests
