#include "support/files.hpp"
#include "trojka/tasks/tenis/tests/fixtures.hpp"

namespace trojka::tenis::tests {
namespace {

constexpr Score full(1, 1);
constexpr Score half(1, 2);
constexpr Score none(0, 1);

/// Checks an output against sample 1, whose answer is "1 2 0" and "2 0 1".
Verdict verdict(std::string_view output) {
    return check_text(task(), read_file(sample_path("tenis", "1.in")), output);
}

TEST(TenisCheck, GivesHalfForEachRightLine) {
    EXPECT_EQ(verdict("1 2 0\n2 0 1\n").score, full);
    EXPECT_EQ(verdict("1 2 0\n2 1 0\n").score, half);
    EXPECT_EQ(verdict("2 1 0\n2 0 1\n").score, half);
    EXPECT_EQ(verdict("2 1 0\n2 0 1\n").outcome, Outcome::partial);
    EXPECT_EQ(verdict("2 0 1\n1 2 0\n").score, none);
    EXPECT_EQ(verdict("").score, none);
}

TEST(TenisCheck, SkipsBlankLinesAndTakesAllTheRestAsLineTwo) {
    EXPECT_EQ(verdict("\n \r\n\xc2\xa0\n1 2 0\n\n2\n0\n\n1").score, full);
    EXPECT_EQ(verdict("1 2\n0 2 0 1\n").score, none);
    EXPECT_EQ(verdict("1 2 0\r2 0 1\r").score, none) << "only LF ends a line";
    EXPECT_THAT(verdict("1 2 0\r2 0 1\r").reason.text(), HasSubstr("a CR alone does not"));
}

TEST(TenisCheck, NeverLetsOneLineSpoilTheOther) {
    for (const std::string spoiled : {"1 2", "x", "1 2 0 0", "1 2 0x", "1 2 0 α", "1 -2 0", "\xc2",
                                      "1 2 999999999999999999999999999999", "2 0 1 1", "2 0"}) {
        EXPECT_EQ(verdict(spoiled + "\n2 0 1\n").score, half) << spoiled;
        EXPECT_EQ(verdict("1 2 0\n" + spoiled + "\n").score, half) << spoiled;
    }
}

TEST(TenisCheck, GivesALoneLineHalfAtMost) {
    EXPECT_EQ(verdict("1 2 0\n").score, half);
    EXPECT_EQ(verdict("2 0 1").score, half);
    EXPECT_EQ(verdict("1 2 0 2 0 1\n").score, none);
    EXPECT_EQ(verdict("2 0 1\nx\n").score, none);

    Random random(1);
    for (int round = 0; round < 1000; ++round) {
        const Input input = input_rich_in_ties(random, 3);
        const Answer answer = brute_force(input);
        if (line_of(answer.matches) != line_of(answer.wins)) continue;
        EXPECT_EQ(check_text(task(), text_of(input), line_of(answer.wins)).score, half);
        return;
    }
    FAIL() << "no input had an answer with two equal lines";
}

TEST(TenisCheck, ComparesCountsIn64Bits) {
    const Input input = equal_rankings(100'000);
    const std::string wins = line_of(solve(input).wins);
    EXPECT_EQ(check_text(task(), text_of(input), "4999950000 0 0\n" + wins).score, full);
    EXPECT_EQ(check_text(task(), text_of(input), "704982704 0 0\n" + wins).score, half);
}

TEST(TenisCheck, NamesTheFirstWrongNumber) {
    EXPECT_EQ(verdict("1 2 0\n2 1 0\n").reason.text(),
              "the matches are right and the wins are not: the number of wins of player 2 is 0, "
              "but the output says 1");
    EXPECT_THAT(verdict("1 2 1\n2 0 1\n").reason.text(), HasSubstr("on court 3 is 0, but"));
    EXPECT_THAT(verdict("1 2 0\n2 x 1\n").reason.text(), HasSubstr("line 2, column 3: \"x\""));
}

TEST(TenisCheck, GivesTheSameVerdictOnEveryEngine) {
    Random random(2);
    const Input input = input_rich_in_ties(random, 900);
    const std::string text = text_of(input);
    for (int round = 0; round < 150; ++round) {
        std::string output = text_of(solve(input));
        if (round % 5 == 0) output.erase(0, output.find('\n') + 1);
        for (auto faults = random.below(3); faults > 0; --faults) {
            output[random.below(random.below(2) == 0 ? 30 : output.size())] =
                random.pick(std::string_view("x7 \n"));
        }
        const Verdict expected = check_text(task(), text, output);
        for (const fastio::Engine& engine : engines_with_blocks(random.between(8, 100))) {
            const Verdict actual = check_text(task(), text, output, {engine});
            ASSERT_EQ(actual.score, expected.score) << describe(engine);
            ASSERT_EQ(actual.reason.text(), expected.reason.text()) << describe(engine);
        }
    }
}

}  // namespace
}  // namespace trojka::tenis::tests
