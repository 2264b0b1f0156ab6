// What `judge` and `stress` tell a student must not mislead.
#include "trojka/cli/tests/workspace.hpp"

namespace trojka::testing {
namespace {

using nlohmann::json;

const std::string crashing_source =
    "int a[2];\nint main(void) {\n    volatile int i = 1 << 28;\n    a[i] = 1;\n}\n";

TEST(Reports, GiveTheNotesAfterTheScoreUnlessDeclined) {
    Workspace workspace;
    const std::string source = workspace.write("x.c", crashing_source);
    const std::string page = workspace.path("page.html");
    EXPECT_THAT(
        workspace.run({"judge", "hop", source, "--html", page}).output,
        ContainsRegex("Total +0 / 110.*Likely cause, at line 4\n-+\n  4 \\| a\\[i\\] = 1;"));
    EXPECT_THAT(read_file(page), HasSubstr("\"marked\">    a[i] = 1;"));
    for (const char* command : {"judge", "stress"}) {
        const json notes = json::parse(
            workspace.run({command, "hop", source, "--json", "--lang", "el"}).output)["notes"];
        EXPECT_EQ(notes[0]["kind"], "crash");
        EXPECT_EQ(notes[0]["line"], 4);
        EXPECT_THAT(notes[0]["message"].get<std::string>(), HasSubstr("ο πίνακας a έχει 2 θέσεις"));
        EXPECT_EQ(json::parse(workspace.run({command, "hop", source, "--json", "--no-diagnosis"})
                                  .output)["notes"],
                  json::array());
    }
}

TEST(Reports, DoNotWalkThroughTheRightAnswerAfterACrash) {
    Workspace workspace;
    const std::string source = workspace.write("x.c", crashing_source);
    for (const char* command : {"judge", "stress"}) {
        EXPECT_THAT(workspace.run({command, "hop", source, "--html", "-"}).output,
                    AllOf(HasSubstr("SIGSEGV"), Not(HasSubstr("So the test scores"))));
    }
}

TEST(Reports, ShowSkippedTestsAsSkipped) {
    Workspace workspace;
    EXPECT_THAT(workspace.run({"judge", "hop", workspace.write("x.c", "int main(void) {}")}).output,
                ContainsRegex("Skipped\n.*\n1 +0 / 10 +1 / 2 [^\n]* MiB +[0-9]+\n"));
}

TEST(Reports, ExplainTheSmallestFailingTestOnThePage) {
    Workspace workspace;
    const std::string page = workspace.path("page.html");
    std::ignore = workspace.run({"judge", "hop", submission_path("hop", "base_five.cpp"), "--html",
                                 page, "--no-diagnosis"});
    EXPECT_THAT(read_file(page), HasSubstr("Smallest failing test: 03-high-chain-5, of subtask"));
}

TEST(Reports, ShowSwappedLinesOnAMatchBesideTheRightOutput) {
    Workspace workspace;
    const std::string source = workspace.write(
        "x.py",
        "import io, sys\nsys.stdout = io.StringIO()\n" +
            read_file(submission_path("tenis", "right.py")) +
            "\nprint(*sys.stdout.getvalue().splitlines()[::-1], sep='\\n', file=sys.__stdout__)\n");
    EXPECT_THAT(
        workspace.run({"stress", "tenis", source}).output,
        AllOf(HasSubstr("with n = 2"), HasSubstr("A right output\n--------------\n1 0 0\n")));
}

TEST(Reports, CallANegativeNumberNegative) {
    Workspace workspace;
    EXPECT_THAT(workspace
                    .run({"check", "vrtic", sample_path("vrtic", "1.in"),
                          workspace.write("out", "-2130446939\n")})
                    .output,
                HasSubstr("is negative"));
}

TEST(Reports, NameTheStudentsOwnFileInCompileErrors) {
    Workspace workspace;
    for (const char* name : {"άσκηση.cpp", "mine.c", "mine.py", "Mine.java", "mine.pas"}) {
        const json object = json::parse(
            workspace.run({"judge", "hop", workspace.write(name, "\nx y z\n"), "--json"}).output);
        EXPECT_THAT(object["message"].get<std::string>(),
                    AllOf(HasSubstr(name), Not(ContainsRegex("[mM]ain\\."))));
        EXPECT_EQ(object["notes"][0]["line"], 2) << name;
    }
}

TEST(Reports, GiveTheTimeLimitThatWasAskedFor) {
    Workspace workspace;
    const std::string source =
        workspace.write("x.c", c_program("for (volatile int i = 0;; ++i) {}"));
    EXPECT_THAT(
        workspace.run({"stress", "hop", source, "--time-limit", "0.04", "--seconds", "2"}).output,
        AllOf(HasSubstr("more than 0.04 s"), HasSubstr("even on a tiny input")));
}

TEST(Submissions, ThatAreQuadraticAreToldHowTheirTimeGrows) {
    const Workspace workspace;
    const json object =
        json::parse(workspace
                        .run({"stress", "tenis", submission_path("tenis", "every_pair.cpp"),
                              "--json", "--seconds", "200"})
                        .output);
    EXPECT_EQ(object["verdict"], "time-limit");
    EXPECT_EQ(object["notes"][0]["kind"], "slow");
}

TEST(Reports, ShowChosenTestsWithBothOutputsAndTheErrors) {
    Workspace workspace;
    const std::string source =
        workspace.write("x.c", c_program(R"(puts("1"); fputs("my trace", stderr);)"));
    const Finished samples = workspace.run({"judge", "hop", source, "--samples"});
    EXPECT_EQ(samples.code, 1);
    EXPECT_THAT(samples.output, AllOf(HasSubstr("Sample 1, wrong"), HasSubstr("Sample 2, accepted"),
                                      HasSubstr("\n10 101\n"), HasSubstr("A right output"),
                                      HasSubstr("my trace"), Not(HasSubstr("Total"))));
    const Finished one = workspace.run({"judge", "hop", source, "--test", "2", "--json"});
    EXPECT_EQ(one.code, 0);
    EXPECT_EQ(json::parse(one.output)["samples"][0]["errors"], "my trace");
    EXPECT_EQ(json::parse(one.output)["score"], nullptr);
    EXPECT_EQ(workspace.run({"judge", "hop", source, "--test", "none"}).code, 2);
}

}  // namespace
}  // namespace trojka::testing
