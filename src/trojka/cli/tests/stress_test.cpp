#include "trojka/cli/tests/workspace.hpp"

namespace trojka::testing {
namespace {

using nlohmann::json;

std::string last_line(const std::string& text) {
    return text.substr(text.rfind('\n', text.size() - 2) + 1);
}

Finished in_a_shell(const Workspace& workspace, const std::string& line) {
    return run_program({"env", "XDG_CACHE_HOME=" + workspace.path("cache"), "sh", "-c", line});
}

TEST(StressCommand, EndsAtThePowersOfTwoForOneFrog) {
    Workspace workspace;
    const Finished finished =
        workspace.run({"stress", "hop", submission_path("hop", "one_frog.cpp"), "--seconds", "200",
                       "--json", "-o", workspace.path("found")});
    EXPECT_EQ(finished.code, 1);
    const json object = json::parse(finished.output);
    EXPECT_EQ(object["found"], true);
    EXPECT_GT(object["runs"], 0);
    EXPECT_EQ(object["input"], "5\n1 2 4 8 16\n");
    EXPECT_EQ(object["output"], "1\n1 1\n1 1 1\n1 1 1 1\n");
    EXPECT_EQ(object["verdict"], "partial");
    EXPECT_THAT(object["message"].get<std::string>(), HasSubstr("4 hops"));
    EXPECT_EQ(object["input"], read_file(workspace.path("found")));
}

TEST(StressCommand, IsSuggestedByJudgeAndPrintsACommandThatRepeatsTheFailure) {
    Workspace workspace;
    const std::string path = workspace.hand_in("d'Άννα $(x) `y`.cpp", "tenis", "pairs_only.cpp");
    const Finished judged = workspace.run({"judge", "tenis", path, "--lang", "el"});
    const Finished stressed = in_a_shell(workspace, last_line(judged.output));
    EXPECT_EQ(stressed.code, 1);
    EXPECT_THAT(stressed.output, HasSubstr("με n = 3"));

    const Finished repeated = in_a_shell(workspace, last_line(stressed.output));
    EXPECT_EQ(repeated.code, 1);
    EXPECT_EQ(repeated.errors, "");
    EXPECT_THAT(stressed.output, HasSubstr(repeated.output.substr(repeated.output.find('\n'))));
}

TEST(StressCommand, LeavesTheFileAloneWhenItFindsNothing) {
    Workspace workspace;
    const std::string kept = workspace.write("kept", "mine");
    const Finished finished = workspace.run({"stress", "hop", submission_path("hop", "right.c"),
                                             "--seconds", "1", "--json", "-o", kept});
    EXPECT_EQ(finished.code, 0);
    EXPECT_EQ(json::parse(finished.output)["found"], false);
    EXPECT_EQ(json::parse(finished.output).size(), 3U);
    EXPECT_EQ(read_file(kept), "mine");
}

TEST(StressCommand, TriesAGivenInputHoweverItWasSavedButOnlyAValidOne) {
    Workspace workspace;
    const std::string program =
        workspace.write("x.c", c_program(R"(putchar(27); puts("[2J\xff"); return 3;)"));
    for (const std::string& form : saved_forms("2\n1 2\n")) {
        const Finished finished =
            workspace.run({"stress", "hop", program, "--input", workspace.write("in", form)});
        EXPECT_EQ(finished.code, 1) << form;
        EXPECT_THAT(finished.output, AllOf(HasSubstr("\n2\n1 2\n"), HasSubstr("\\x1b[2J\uFFFD\n"),
                                           HasSubstr("exited with code 3")));
    }
    const Finished invalid =
        workspace.run({"stress", "hop", program, "--input", workspace.write("in", "2\n2 1")});
    EXPECT_EQ(invalid.code, 2);
    EXPECT_THAT(invalid.errors, HasSubstr("not strictly increasing"));
}

TEST(StressCommand, RefusesAProgramThatDoesNotCompile) {
    Workspace workspace;
    const Finished finished =
        workspace.run({"stress", "hop", workspace.write("x.c", "int main( {")});
    EXPECT_EQ(finished.code, 2);
    EXPECT_THAT(finished.errors, AllOf(HasSubstr("does not compile"), HasSubstr("error:")));
}

}  // namespace
}  // namespace trojka::testing
