#include "support/command.hpp"
#include "support/text_tasks.hpp"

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

}  // namespace
}  // namespace trojka::testing
