// The commands on a task that has only facts, tests and a checker. tests/fourth_task.cpp has it.
#include "support/text_tasks.hpp"
#include "trojka/cli/tests/workspace.hpp"

namespace trojka::testing {
namespace {

std::string adding_in(const std::string& type) {
    return c_program("long a, b; scanf(\"%ld %ld\", &a, &b); " + type +
                     R"( sum = a + b; printf("%ld\n", (long)sum);)");
}

TEST(FourthTask, IsJudged) {
    Workspace workspace(TROJKA_WITH_FOURTH_TASK);
    const std::string page = workspace.path("page.html");
    const Finished narrow =
        workspace.run({"judge", "sums", workspace.write("a.c", adding_in("int")), "--html", page});
    EXPECT_EQ(narrow.code, 1);
    EXPECT_THAT(narrow.output, AllOf(HasSubstr("30 / 100"), HasSubstr("the sum is 4000000000"),
                                     HasSubstr(" stress sums ")));
    EXPECT_THAT(read_file(page),
                AllOf(HasSubstr("Verdict: the sum is 4000000000"), Not(HasSubstr("COCI"))));
    EXPECT_EQ(workspace.run({"judge", "sums", workspace.write("b.c", adding_in("long"))}).code, 0);
}

TEST(FourthTask, IsGradedAndAFailingCheckerIsNoVerdict) {
    Workspace workspace(TROJKA_WITH_FOURTH_TASK);
    workspace.write("class/a/sums.c", adding_in("int"));
    workspace.write("class/b/sums.c", adding_in("long"));
    workspace.write("class/c/sums.py", "print('crash')");
    const std::string overflowing = workspace.write("class/d/sums.py", "print('overflow')");
    const Finished graded = workspace.run({"grade", workspace.path("class"), "--csv", "-"});
    EXPECT_EQ(graded.code, 3);
    EXPECT_THAT(graded.output, AllOf(HasSubstr("\na,30,missing,missing,missing,30,"),
                                     HasSubstr("\nb,100,missing,missing,missing,100,"),
                                     HasSubstr("\nc,0,missing,missing,missing,ungraded,"),
                                     HasSubstr("\nd,0,missing,missing,missing,ungraded,")));
    EXPECT_THAT(graded.errors, HasSubstr("c, sums: ungraded: the task's checker failed: it crash"));

    const Finished judged = workspace.run({"judge", "sums", overflowing});
    EXPECT_EQ(judged.code, 3);
    EXPECT_EQ(judged.output, "");
    EXPECT_THAT(judged.errors, HasSubstr("the task's checker failed: it gave a score"));
}

TEST(FourthTask, NamesTheAbilityThatACommandLacks) {
    Workspace workspace(TROJKA_WITH_FOURTH_TASK);
    const std::string input = workspace.write("input", "1 2\n");
    for (const auto& [ability, arguments] : std::map<std::string, std::vector<std::string>>{
             {"solver", {"solve", "sums", input}},
             {"checker that works without an answer", {"check", "sums", input, input}},
             {"validator", {"validate", "sums", input}},
             {"generator", {"gen", "sums"}},
             {"example solutions", {"selftest", "sums"}},
             {"explanations", {"explain", "sums", input}},
             {"statement", {"statement", "sums"}},
             {"editorial", {"statement", "sums", "--editorial"}},
             {"sources to export", {"export", "sums", "--format", "cms", "-o", input + "2"}}}) {
        const Finished refused = workspace.run(arguments);
        EXPECT_EQ(refused.code, 2);
        EXPECT_EQ(refused.errors,
                  "trojka: the task has no " + ability + ", which this command needs\n");
    }
}

}  // namespace
}  // namespace trojka::testing
