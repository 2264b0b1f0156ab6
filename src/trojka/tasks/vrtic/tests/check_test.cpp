#include "trojka/tasks/vrtic/tests/fixtures.hpp"

namespace trojka::vrtic::tests {
namespace {

/// Checks an output for two pairs of friends, whose optimum is 2.
Verdict verdict(std::string_view output) {
    return check_text(task(), "4\n2 1 4 3\n1 3 8 8\n", output);
}

TEST(VrticCheck, AcceptsAnyOptimalDistributionOnAnyLines) {
    for (const char* output : {"2\n1 3 8 8\n", "2\n8 8 3 1\n", "2 3 1 8 8", "2 8\n8\n1\n3"}) {
        EXPECT_EQ(verdict(output).score, Score(1, 1)) << output;
    }
}

TEST(VrticCheck, GivesNoPartialCreditAndSaysWhy) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "the output is empty"},
        {"2\n", "the bag of child 1 is missing"},
        {"2\n1 3 8 8 8\n", "too many numbers"},
        {"2\n1 3 8 x\n", "line 2, column 7"},
        {"2\n1 3 8 7\n", "child 4 gets a bag of 7, but no bag has that size"},
        {"2\n1 3 3 1\n", "child 3 gets a bag of 3, but every bag of that size has gone"},
        {"2\n3 8 1 8\n",
         "child 3 gets 1 and its best friend, child 4, gets 8: a dissatisfaction of 7, but the "
         "output claims at most 2"},
        {"3\n1 3 8 8\n", "claims a largest dissatisfaction of 3, but its own bags give 2"},
        {"7\n3 8 1 8\n", "a dissatisfaction of 7, but the bags can be shared with at most 2"}};
    for (const auto& [output, reason] : cases) {
        EXPECT_EQ(verdict(output).score, Score(0, 1)) << output;
        EXPECT_THAT(verdict(output).reason.text(), HasSubstr(reason));
    }
}

TEST(VrticCheck, AcceptsJustWhatBruteForceCallsOptimal) {
    Random random(1);
    for (int round = 0; round < 2000; ++round) {
        const Input input = input_rich_in_ties(random, random.between(1, 6));
        std::vector<std::uint64_t> bags = input.bags;
        random.shuffle(bags);
        const std::uint64_t optimum = brute_force(input);
        const std::uint64_t achieved = dissatisfaction(input, bags);
        const std::uint64_t claim = random.pick(std::array{optimum, achieved, achieved + 1});
        const std::string output = std::to_string(claim) + "\n" + line_of(bags);
        ASSERT_EQ(check_text(task(), text_of(input), output).outcome,
                  claim == optimum && achieved == optimum ? Outcome::accepted : Outcome::wrong)
            << text_of(input) << output;
    }
}

}  // namespace
}  // namespace trojka::vrtic::tests
