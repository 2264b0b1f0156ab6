// Tests whole solves past the statement's size, and what happens when the limits end them.
#include "trojka/tasks/vrtic/bundled/radix_sort.hpp"
#include "trojka/tasks/vrtic/tests/puzzles.hpp"

namespace trojka::vrtic::tests {
namespace {

/// Decides a threshold by costing the runs from the bags, and not through a board.
bool can_meet(const std::vector<Length>& lengths, std::vector<std::uint64_t> bags,
              std::uint64_t threshold) {
    std::ranges::sort(bags);
    return count_dp(pieces_of(lengths), [&](std::size_t start, std::size_t end) {
        for (std::size_t index = start; index < end; ++index) {
            if (bags[std::min(index + 2, end - 1)] - bags[index] > threshold) return false;
        }
        return true;
    });
}

Input family_input(const std::vector<Length>& lengths, Random& random) {
    const Values values =
        random.pick(std::array{Values::uniform, Values::clustered, Values::planted});
    return shuffled_input(lengths, bags_for(lengths, values, 1'000'000'000, random), random);
}

Input short_cycles(std::size_t size) {
    Random random(size);
    const std::vector<Length> lengths = lengths_between(1, 12, size, random);
    return shuffled_input(lengths, bags_for(lengths, Values::uniform, 1'000'000'000, random),
                          random);
}

Verdict check_answer(const Input& input, const Answer& answer, const SearchLimits& limits) {
    std::stringstream text;
    write(text, answer);
    return check(input, text, limits);
}

SearchLimits no_time() { return {std::chrono::seconds(0)}; }

TEST(VrticLarge, MatchesTheCountDpOnEitherSideOfTheStatementsSize) {
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        const auto least = static_cast<Length>(random.between(1, 9));
        const std::size_t size = random.between(100, round % 10 == 0 ? 3000 : 220);
        const std::vector<Length> lengths = round % 10 == 0
                                                ? lengths_of_permutation(size, random)
                                                : lengths_between(least, least + 2, size, random);
        const Input input = family_input(lengths, random);
        const Answer answer = solve(input, ample_time());
        ASSERT_TRUE(answer.is_optimal() && is_honest(input, answer)) << text_of(input);
        ASSERT_TRUE(answer.dissatisfaction == 0 ||
                    !can_meet(lengths, input.bags, answer.dissatisfaction - 1))
            << text_of(input);
    }
}

TEST(VrticLarge, ProvesThousandsOfShortCyclesWithTheSameAnswerEveryTime) {
    const Input input = short_cycles(30'000);
    const Answer answer = solve(input, ample_time());
    EXPECT_TRUE(answer.is_optimal());
    EXPECT_TRUE(is_honest(input, answer));
    EXPECT_TRUE(solve(input, {std::chrono::minutes(6), [](Bounds) { return true; }}).bags ==
                answer.bags);
}

TEST(VrticLarge, NeverLimitsAnInputOfTheStatementsSize) {
    const Input input = short_cycles(150);
    const SearchLimits none{std::chrono::seconds(0), [](Bounds) { return false; }};
    const Answer answer = solve(input, none);
    EXPECT_TRUE(answer.is_optimal());
    EXPECT_EQ(check_answer(input, answer, none).outcome, Outcome::accepted);
}

TEST(VrticLarge, ReturnsTrueBoundsWhereverItIsStopped) {
    const Input input = short_cycles(3000);
    const std::uint64_t optimum = solve(input, ample_time()).dissatisfaction;
    Answer answer = solve(input, no_time());
    EXPECT_FALSE(answer.is_optimal());
    for (int polls = 1; !answer.is_optimal(); polls *= 2) {
        ASSERT_LT(polls, 1'000'000);
        Bounds last;
        answer = solve(input, {ample_time().time, [&, left = polls](Bounds bounds) mutable {
                                   last = bounds;
                                   return --left > 0;
                               }});
        ASSERT_TRUE(is_honest(input, answer));
        ASSERT_TRUE(last.lower <= answer.lower_bound && answer.lower_bound <= optimum);
        ASSERT_TRUE(optimum <= answer.dissatisfaction && answer.dissatisfaction <= last.upper);
    }
}

TEST(VrticLarge, CheckNeverGuesses) {
    const Input input = short_cycles(3000);
    const Answer best = solve(input, ample_time());
    const Answer poor = solve(input, no_time());
    EXPECT_EQ(check_answer(input, best, ample_time()).outcome, Outcome::accepted);
    EXPECT_EQ(check_answer(input, poor, ample_time()).outcome, Outcome::wrong);
    EXPECT_EQ(check_answer(input, best, no_time()).outcome, Outcome::unproved);
    EXPECT_EQ(check_answer(input, poor, no_time()).outcome, Outcome::unproved);

    const Answer unsorted{dissatisfaction(input, input.bags), input.bags};
    EXPECT_EQ(check_answer(input, unsorted, no_time()).outcome, Outcome::wrong);
    EXPECT_EQ(check_answer(input, {best.dissatisfaction, poor.bags}, no_time()).outcome,
              Outcome::wrong);
}

TEST(VrticLarge, MatchesTheCountDpWithManyLengths) {
    Random random(2);
    for (int round = 0; round < 25; ++round) {
        std::vector<Length> lengths = random.permutation(random.between(18, 60));
        lengths.resize(17);
        const Input input = family_input(lengths, random);
        const Answer answer = solve(input, ample_time());
        ASSERT_TRUE(answer.is_optimal() && is_honest(input, answer)) << text_of(input);
        ASSERT_FALSE(can_meet(lengths, input.bags, answer.dissatisfaction - 1)) << text_of(input);
    }
}

TEST(VrticLarge, ProvesHundredsOfLengths) {
    Random random(3);
    const std::vector<Length> lengths = lengths_between(100, 400, 100'000, random);
    for (const Values values : {Values::uniform, Values::planted, Values::nearly_planted}) {
        const Input input =
            shuffled_input(lengths, bags_for(lengths, values, 1'000'000'000, random), random);
        const Answer answer = solve(input, ample_time());
        EXPECT_TRUE(answer.is_optimal() && is_honest(input, answer));
    }
}

TEST(VrticLarge, ProvesAFewShortCyclesAmongManyLongOnes) {
    Random random(4);
    std::vector<Length> lengths = lengths_between(2, 20, 5'000, random);
    std::ranges::copy(lengths_between(100, 1000, 95'000, random), std::back_inserter(lengths));
    const auto bags = bags_for(lengths, Values::uniform, 1'000'000'000, random);
    const Input input = shuffled_input(lengths, bags, random);
    const Answer answer = solve(input, ample_time());
    EXPECT_TRUE(answer.is_optimal() && is_honest(input, answer));
}

TEST(VrticLarge, RefutesAThresholdThatFractionsOfPiecesWouldMeet) {
    Random random(53);
    const std::vector<Length> lengths = lengths_between(1, 1000, 100'000, random);
    const auto bags = bags_for(lengths, Values::clustered, 100'000'000'000, random);
    const Input input = shuffled_input(lengths, bags, random);
    const Answer answer = solve(input, ample_time());
    EXPECT_TRUE(answer.is_optimal() && is_honest(input, answer));
}

TEST(VrticLarge, FindsEightyPairsOfCyclesThatFillTheirGroups) {
    Random random(5);
    const std::vector<Length> lengths = lengths_between(316, 948, 100'000, random);
    std::vector<std::uint64_t> bags;
    for (std::size_t cycle = 0; cycle < lengths.size(); ++cycle)
        bags.insert(bags.end(), lengths[cycle], cycle / 2);
    const Input input = shuffled_input(lengths, bags, random);
    const Answer answer = solve(input, ample_time());
    EXPECT_EQ(answer.dissatisfaction, 0U);
    EXPECT_TRUE(is_honest(input, answer));
}

TEST(VrticLarge, SortsNumbersOfEveryWidth) {
    Random random(4);
    for (unsigned bits = 0; bits < 64; ++bits) {
        std::vector<std::uint64_t> numbers(random.between(2000, 3000));
        for (std::uint64_t& number : numbers) number = random.below(std::uint64_t{1} << bits);
        std::vector<std::uint64_t> sorted = numbers;
        std::ranges::sort(sorted);
        radix_sort(numbers);
        ASSERT_EQ(numbers, sorted) << bits;
    }
}

}  // namespace
}  // namespace trojka::vrtic::tests
