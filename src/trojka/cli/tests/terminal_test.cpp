#include "trojka/cli/tests/terminal.hpp"

#include <sstream>

#include "trojka/cli/tests/workspace.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::testing {
namespace {

std::string shown_by(const Workspace& workspace, const std::vector<std::string>& words,
                     const char* no_colour) {
    std::vector<std::string> command = workspace.command(words);
    command.insert(command.begin() + 1, {"TERM=xterm", no_colour});
    return Terminal().output_of(command);
}

TEST(OnATerminal, ProseAndTablesFitEightyColumnsWithNoTex) {
    Workspace workspace;
    const std::string source =
        workspace.write("x.c", c_program(R"(puts("1 1 1 give me a number");)"));
    for (const std::string task : {"vrtic", "tenis", "hop"}) {
        for (const char* language : {"en", "el"}) {
            for (std::vector<std::string> words :
                 std::vector<std::vector<std::string>>{{"statement", task},
                                                       {"statement", task, "--editorial"},
                                                       {"statement", task, "--hint", "3"},
                                                       {"explain", task, sample_path(task, "2.in")},
                                                       {"judge", task, source}}) {
                words.insert(words.end(), {"--lang", language});
                std::istringstream lines(shown_by(workspace, words, "NO_COLOR=1"));
                ASSERT_NE(lines.str(), "");
                for (std::string line; std::getline(lines, line);) {
                    // A command or a line of the source stays whole, so that it can be copied.
                    if (line.find(source) != std::string::npos ||
                        line.find("puts(") != std::string::npos)
                        continue;
                    EXPECT_LE(text::width_of(line), 80U) << line;
                    EXPECT_EQ(line.find_first_of("$\\{\x1b"), std::string::npos) << line;
                }
            }
        }
    }
}

TEST(OnATerminal, VerdictsAndHeadingsHaveColour) {
    const Workspace workspace;
    const std::vector<std::string> judge{"judge", "hop", submission_path("hop", "right.c")};
    EXPECT_THAT(shown_by(workspace, judge, "NO_COLOR="),
                AllOf(HasSubstr("\x1b[32m1 "), HasSubstr("\x1b[1mTotal")));
    EXPECT_THAT(shown_by(workspace, {"statement", "hop"}, "NO_COLOR="),
                StartsWith("\x1b[1;36mHop"));
    EXPECT_THAT(workspace.run(judge).output, Not(HasSubstr("\x1b")));
}

TEST(Hints, ComeOneAtATime) {
    for (const char* task : {"vrtic", "tenis", "hop"}) {
        const std::string first = run_trojka({"statement", task, "--hint", "1"}).output;
        const std::string last = run_trojka({"statement", task, "--hint", "3"}).output;
        EXPECT_THAT(first, HasSubstr("hint 1 of 3"));
        EXPECT_THAT(
            last, AllOf(HasSubstr("hint 3 of 3"), Not(HasSubstr(first.substr(first.find('\n'))))));
        for (const char* none : {"0", "4"})
            EXPECT_EQ(run_trojka({"statement", task, "--hint", none}).code, 2);
    }
}

}  // namespace
}  // namespace trojka::testing
