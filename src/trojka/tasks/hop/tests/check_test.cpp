#include "trojka/tasks/hop/tests/fixtures.hpp"

namespace trojka::hop::tests {
namespace {

/// Gives the score that the statement's table has for this number of hops.
Score expected_score(std::size_t hops) {
    constexpr std::array tenths{10, 10, 10, 10, 7, 6, 5, 5, 4, 4, 3, 3, 1, 1, 1, 1, 1, 1, 1, 1};
    return {hops < tenths.size() ? tenths[hops] : 0, 10};
}

Colouring random_colouring(Random& random, std::size_t size) {
    Colouring colouring = one_frog(size, 0);
    for (auto& row : colouring) {
        for (int& frog : row) frog = static_cast<int>(random.between(1, 3));
    }
    return colouring;
}

TEST(HopCheck, FollowsTheScoreTableForEveryFrog) {
    for (std::size_t hops = 0; hops < 64; ++hops) {
        for (const int frog : {1, 2, 3}) {
            const Verdict verdict = check_text(task(), text_of(powers_of_two(hops + 1)),
                                               text_of(one_frog(hops + 1, frog)));
            const Outcome lost = hops < 20 ? Outcome::partial : Outcome::wrong;
            EXPECT_EQ(verdict.score, expected_score(hops)) << hops;
            EXPECT_EQ(verdict.outcome, hops <= 3 ? Outcome::accepted : lost) << hops;
        }
    }
}

TEST(HopCheck, MatchesBruteForceOnRandomColourings) {
    Random random(1);
    for (int round = 0; round < 2000; ++round) {
        const Input input = input_rich_in_chains(random, random.between(1, 40));
        const Colouring colouring = random_colouring(random, input.lilies.size());
        std::istringstream output(text_of(colouring));
        ASSERT_EQ(check(input, output).score, expected_score(brute_force_hops(input, colouring)))
            << text_of(input) << text_of(colouring);
    }
}

TEST(HopCheck, NamesTheRunThatIsTooLong) {
    EXPECT_EQ(check_text(task(), "6\n1 2 3 4 8 16\n", text_of(one_frog(6, 2))).reason.text(),
              "frog 2 can make 4 hops in a row, and only 3 are allowed: 1 -> 2 -> 4 -> 8 -> 16");
}

TEST(HopCheck, WantsExactlyOneFrogForEachPairOnAnyLines) {
    const auto score = [](const char* output) {
        return check_text(task(), "3 2 3 5", output).score;
    };
    EXPECT_EQ(score("1 2 3"), Score(1, 1));
    EXPECT_EQ(score("1\n\n2\n3\n"), Score(1, 1));
    for (const char* output : {"", "1\n2\n", "1\n2 3\n1\n", "1\n0 3\n", "1\n2 4\n", "1\n23\n",
                               "1\n2 3 x", "1\n2 4294967297\n"}) {
        EXPECT_EQ(score(output), Score(0, 1)) << output;
    }
}

TEST(HopCheck, WantsAnEmptyOutputForOneLily) {
    EXPECT_EQ(solve_text(task(), "1\n7\n"), "");
    EXPECT_EQ(check_text(task(), "1\n7\n", "").score, Score(1, 1));
    EXPECT_EQ(check_text(task(), "1\n7\n", "\r\n").score, Score(1, 1));
    EXPECT_EQ(check_text(task(), "1\n7\n", "1").score, Score(0, 1));
}

TEST(HopCheck, GivesTheSameVerdictOnEveryEngine) {
    Random random(2);
    for (int round = 0; round < 100; ++round) {
        const std::string input = text_of(input_rich_in_chains(random, 80));
        std::string output = text_of(random_colouring(random, 80));
        if (round % 3 > 0)
            output[random.below(output.size())] = random.pick(std::string_view("x04 "));
        const std::string expected = check_text(task(), input, output).reason.text();
        for (const fastio::Engine& engine : engines_with_blocks(random.between(8, 150))) {
            ASSERT_EQ(check_text(task(), input, output, {engine}).reason.text(), expected)
                << describe(engine);
        }
    }
}

}  // namespace
}  // namespace trojka::hop::tests
