#include <fstream>
#include <sstream>

#include "support/files.hpp"
#include "trojka/tasks/vrtic/tests/fixtures.hpp"

namespace trojka::vrtic::tests {
namespace {

TEST(VrticSolve, MatchesBruteForce) {
    Random random(1);
    for (int round = 0; round < 4000; ++round) {
        const Input input = input_rich_in_ties(random, round < 40 ? 9 : random.between(1, 7));
        const Answer answer = solve(input);
        ASSERT_EQ(answer.dissatisfaction, brute_force(input)) << text_of(input);
        ASSERT_TRUE(is_honest(input, answer)) << text_of(input);
    }
}

TEST(VrticSolve, ProvesTheKnownOptimaOfTheHardInputs) {
    int inputs = 0;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(TROJKA_SOURCE_DIR "/bench/vrtic")) {
        std::filesystem::path path = entry.path();
        if (path.extension() != ".opt") continue;
        const std::uint64_t optimum = std::stoull(read_file(path));
        std::ifstream file(path.replace_extension(".in"));
        const Input input = read(file);
        const Answer answer = solve(input, ample_time());
        EXPECT_EQ(answer.dissatisfaction, optimum) << path;
        EXPECT_EQ(answer.lower_bound, optimum) << path;
        EXPECT_TRUE(is_honest(input, answer)) << path;
        ++inputs;
    }
    EXPECT_GE(inputs, 13);
}

TEST(VrticSolve, TakesBagsUpToTheLimit) {
    const Input input{{2, 1}, {0, 1'000'000'000'000'000'000}};
    std::stringstream text;
    write(text, solve(input));
    EXPECT_EQ(text.str(), "1000000000000000000\n0 1000000000000000000\n");
    EXPECT_EQ(check(input, text).outcome, Outcome::accepted);
}

}  // namespace
}  // namespace trojka::vrtic::tests
