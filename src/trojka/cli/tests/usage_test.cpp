#include <map>

#include "support/command.hpp"
#include "support/text_tasks.hpp"
#include "trojka/cli/tests/workspace.hpp"

namespace trojka::testing {
namespace {

TEST(Usage, PrintsTheVersionAndHelp) {
    EXPECT_THAT(run_trojka({"--version"}).output, StartsWith("trojka 0."));
    EXPECT_THAT(run_trojka({"--help"}).output, HasSubstr("Example:\n  trojka solve vrtic"));
    for (const std::string command : {"solve", "check", "validate", "gen", "tests", "judge",
                                      "grade", "stress", "explain", "statement", "export"}) {
        EXPECT_THAT(run_trojka({"--help"}).output, HasSubstr("  " + command));
        const Finished help = run_trojka({command, "--help"});
        EXPECT_EQ(help.code, 0);
        EXPECT_THAT(help.output, HasSubstr("Example:\n  trojka " + command));
    }
}

TEST(Usage, RefusesABadCallAndSaysWhatWouldDo) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{}, "the commands are solve, check, validate"},
        {{"slove"}, "there is no command slove"},
        {{"solve"}, "TASK is required"},
        {{"solve", "tennis"}, "the tasks are vrtic, tenis, hop"},
        {{"solve", "hop", "--lang", "fr"}, "the languages are en, el"},
        {{"solve", "hop", "--engine", "steam"}, "portable"},
        {{"solve", "hop", "--threads", "0"}, "--threads takes a number"},
        {{"solve", "tenis", "--minimal"}, "--minimal does not apply to tenis"},
        {{"solve", "hop", "--time-limit", "1"}, "--time-limit does not apply to hop"},
        {{"solve", "vrtic", "--time-limit", "0,5"}, "a number of seconds, such as 2.5"},
        {{"solve", "vrtic", "--time-limit", "nan"}, "a number of seconds"},
        {{"gen", "hop", "--shape", "ring"}, "the shapes are spread-chain, chain"},
        {{"gen", "hop", "-n", "100001"}, "-n takes a number from 1 to 100000"},
        {{"gen", "hop", "--seed", "-1"}, "--seed takes a number"},
        {{"export", "hop", "--format", "polygon", "-o", "x"}, "the formats are dmoj, kattis"},
        {{"tests", "hop"}, "--output is required"},
        {{"judge", "hop", "x.c", "--time-limit", "0"}, "must be from 0.001"},
        {{"solve", "hop", "--fast"}, "--fast"},
        {{"check", "hop", "-", "-"}, "cannot both be standard input"}};
    for (const auto& [arguments, advice] : cases) {
        const Finished finished = run_trojka(arguments);
        EXPECT_EQ(finished.code, 2) << advice;
        EXPECT_EQ(finished.output, "");
        EXPECT_THAT(finished.errors, HasSubstr(advice));
    }
}

TEST(Usage, TakesATaskInAnyLetterCase) {
    for (const char* name : {"vrtic", "VRTIC", "Vrtić", "VRTIĆ", "vrtic\u0301"}) {
        EXPECT_EQ(run_trojka({"solve", name}, "1 1 5").output, "0\n5\n") << name;
    }
}

TEST(Usage, NeverEchoesControlCharacters) {
    const std::string errors = run_trojka({"solve", "hop", "λύση\x1b[2J\xc2\x9b"}).errors;
    EXPECT_THAT(errors, HasSubstr("λύση\\x1b[2J\\xc2\\x9b"));
}

TEST(Usage, NamesWhatATaskLacks) {
    Workspace workspace;
    const std::string input = workspace.write("sums/1.in", "1 2\n");
    workspace.write("sums/1.out", "3\n");
    const std::string other = workspace.write("other", "5 5\n");
    const std::string task = workspace.path("sums");
    for (const auto& [ability, arguments] : std::map<std::string, std::vector<std::string>>{
             {"solver", {"solve", task, input}},
             {"test with this input, and no right solution", {"check", task, other, input}},
             {"validator", {"validate", task, input}},
             {"generator", {"gen", task}},
             {"example solutions", {"selftest", task}},
             {"statement", {"statement", task}},
             {"editorial", {"statement", task, "--editorial"}}}) {
        const Finished refused = workspace.run(arguments);
        EXPECT_EQ(refused.code, 2);
        EXPECT_EQ(refused.errors,
                  "trojka: the task has no " + ability + ", which this command needs\n");
    }
}

TEST(Usage, WordsEveryKindOfErrorInGreek) {
    Workspace workspace;
    workspace.write("keys/trojka.yaml", "second: 1\n");
    workspace.write("passes/problem.yaml", "type: multi-pass\n");
    const std::string text = workspace.write("text.zip", "no zip");
    for (std::vector<std::string> arguments :
         std::vector<std::vector<std::string>>{{"frobnicate"},
                                               {"judge", "hop"},
                                               {"judge", "hop", "a.c", "b.c"},
                                               {"gen", "hop", "-n", "1", "-n", "2"},
                                               {"gen", "hop", "-n", "x"},
                                               {"solve", "nothing"},
                                               {"solve", "hop", workspace.path("missing")},
                                               {"solve", "tenis", "--minimal"},
                                               {"judge", "hop", text},
                                               {"info", text},
                                               {"info", workspace.path("keys")},
                                               {"info", workspace.path("passes")},
                                               {"grade", text},
                                               {"serve", workspace.path("keys")}}) {
        arguments.insert(arguments.end(), {"--lang", "el"});
        const Finished refused = workspace.run(arguments);
        EXPECT_EQ(refused.code, 2) << arguments[0];
        EXPECT_THAT(refused.errors,
                    AllOf(ContainsRegex("ο|ε"), Not(ContainsRegex(" (the|is|not|no|cannot) "))));
    }
}

}  // namespace
}  // namespace trojka::testing
