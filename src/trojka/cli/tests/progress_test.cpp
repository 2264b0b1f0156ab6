// What the commands do while the work is long.
#include <csignal>

#include "support/command.hpp"
#include "support/text_tasks.hpp"
#include "trojka/cli/tests/terminal.hpp"
#include "trojka/tasks/vrtic/tests/fixtures.hpp"
#include "trojka/tasks/vrtic/tools/families.hpp"

namespace trojka::testing {
namespace {

/// The solver cannot prove this input's optimum. Once it can, these tests need another seed.
std::string write_open_input(Scratch& scratch) {
    using namespace vrtic::detail;
    constexpr std::size_t size = 10'000;
    Random random(2);
    const auto lengths = lengths_between(20, 300, size, random);
    const auto bags = bags_for(lengths, Values::nearly_planted, 1'000'000 * size, random);
    return scratch.write("open.in", vrtic::tests::text_of(shuffled_input(lengths, bags, random)));
}

TEST(Progress, ShowsTheReadingOnATerminalAndIsErasedBeforeTheAnswer) {
    Terminal terminal;
    Process process({TROJKA_COMMAND, "solve", "tenis"}, terminal.screen(), terminal.screen());
    process.feed("1 1 1 1" + std::string(2 << 20, ' '));
    ASSERT_TRUE(terminal.comes_to_show(" s: 2 MiB read"));
    EXPECT_EQ(process.finish().code, 0);
    EXPECT_TRUE(terminal.comes_to_show("\r\x1b[K0 0 0"));
}

TEST(Search, ExitsWithFourWhenTimeRunsOut) {
    Scratch scratch;
    const std::string open_input = write_open_input(scratch);
    const Finished solved = run_trojka({"solve", "vrtic", open_input, "--time-limit", "0.2"});
    EXPECT_EQ(solved.code, 4);
    EXPECT_THAT(solved.errors,
                AllOf(StartsWith("trojka: not proved optimal"), HasSubstr("lower bound is")));

    const Finished checked = run_trojka(
        {"check", "vrtic", open_input, "-", "--time-limit", "0", "--json"}, solved.output);
    EXPECT_EQ(checked.code, 4);
    EXPECT_THAT(checked.output, StartsWith(R"({"verdict":"unproved","score":null,"message":")"));
}

TEST(Search, ShowsItsBoundsOnATerminalAndKeepsTheBestAnswerAtCtrlC) {
    Terminal terminal;
    Scratch scratch;
    const std::string open_input = write_open_input(scratch);
    const std::string answer = scratch.write("answer", "old");
    Process process(
        {TROJKA_COMMAND, "solve", "vrtic", open_input, "--time-limit", "50", "-o", answer}, -1,
        terminal.screen());

    ASSERT_TRUE(terminal.comes_to_show("the optimum is from"));
    process.signal(SIGINT);
    ASSERT_TRUE(terminal.comes_to_show("\r\x1b[Ktrojka: not proved optimal"));
    EXPECT_EQ(process.wait().code, 4);
    EXPECT_EQ(run_trojka({"check", "vrtic", open_input, answer, "--time-limit", "0"}).code, 4);
}

}  // namespace
}  // namespace trojka::testing
