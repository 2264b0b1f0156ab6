// A coach writes a task: `new`, generated tests, `selftest`, and what rests on them.
#include "trojka/cli/tests/workspace.hpp"

namespace trojka::testing {
namespace {

using nlohmann::json;

class NewTask : public ::testing::Test {
protected:
    NewTask() { EXPECT_EQ(workspace_.run({"new", task_}).code, 0); }

    /// Makes the task a quick one, whose input is its generator's first argument.
    void use(const std::string& settings,
             const std::string& generator = "import sys\nprint(sys.argv[1])") {
        workspace_.write("sums/trojka.yaml", "generator: gen.py\nsolution: echo.py\n" + settings);
        workspace_.write("sums/gen.py", generator);
        workspace_.write("sums/echo.py", "print(input())");
        workspace_.write("sums/validate.py",
                         "import sys\nassert int(input()) <= int([*sys.argv, 99][1]), 'too large'");
        workspace_.write("sums/sample1.in", "1\n");
        std::filesystem::remove(task_ + "/sample1.out");
    }

    std::string written_input(const std::string& name) {
        EXPECT_EQ(workspace_.run({"tests", task_, "-o", workspace_.path("out")}).code, 0);
        return read_file(workspace_.path("out/" + name));
    }

    Workspace workspace_;
    std::string task_ = workspace_.path("sums");
};

TEST_F(NewTask, PassesItsOwnCheckAndShowsABugOnANewInput) {
    const json checked = workspace_.json_of({"selftest", task_});
    EXPECT_EQ(checked["passed"], true);
    EXPECT_EQ(checked["warnings"], json::array());
    EXPECT_EQ(checked["solutions"][1]["score"], 30);
    EXPECT_EQ(workspace_.json_of({"info", task_})["name"], "sums");

    // No test of the task has such a sum, so only a new input can show the bug.
    const std::string program =
        workspace_.write("a.py",
                         "n = int(input())\ns = sum(map(int, input().split()))\n"
                         "print(0 if n == 3 and s % 7 == 1 else s)");
    EXPECT_EQ(workspace_.json_of({"judge", task_, program})["score"], 100);
    const json found =
        workspace_.json_of({"stress", task_, program, "--no-diagnosis", "--seconds", "40"});
    EXPECT_THAT(found.value("input", ""), StartsWith("3\n"));
    EXPECT_FALSE(found.contains("test"));
}

TEST_F(NewTask, IsWrittenInOneLanguageAndNeverOverAFolder) {
    const std::string greek = workspace_.path("άθροισμα");
    EXPECT_EQ(workspace_.run({"new", greek, "--lang", "el"}).code, 0);
    for (const char* file :
         {"/trojka.yaml", "/gen.py", "/statement.md", "/submissions/right.cpp"}) {
        EXPECT_THAT(read_file(greek + file), AllOf(HasSubstr("α"), Not(ContainsRegex("e[nl]: "))));
        EXPECT_THAT(read_file(task_ + file),
                    AllOf(Not(HasSubstr("α")), Not(ContainsRegex("e[nl]: "))));
    }
    workspace_.write("sums/gen.py", "mine");
    EXPECT_EQ(workspace_.run({"new", task_}).code, 2);
    EXPECT_EQ(read_file(task_ + "/gen.py"), "mine");
}

TEST_F(NewTask, KeepsItsSeedsAndFollowsItsSources) {
    use("subtasks: [{points: 1, generate: [{args: '{seed}', count: 2}]}]");
    EXPECT_EQ(written_input("1/generated-2.in"), "339618095\n");
    use("subtasks: [{points: 1, generate: ['7; echo 8', {args: '{seed}', count: 3}]}]");
    EXPECT_EQ(written_input("1/generated-3.in"), "339618095\n");
    EXPECT_EQ(written_input("1/generated-1.out"), "7;\n");
    EXPECT_EQ(written_input("samples/sample1.out"), "1\n");
    workspace_.write("sums/echo.py", "print(input() * 2)");
    EXPECT_EQ(written_input("1/generated-1.out"), "7;7;\n");
    workspace_.write("sums/gen.py", "print(5)");
    EXPECT_EQ(written_input("1/generated-1.out"), "55\n");
    EXPECT_EQ(workspace_.run({"gen", task_}).output, "5\n");
}

TEST_F(NewTask, NamesAnInvalidTestAndWarnsOfWeakOnes) {
    use("validator: validate.py\nseconds: 0.2\nchecker: {source: check.py, protocol: cms}\n"
        "submissions: {slow.py: 100, wrong.py: 100}\nsubtasks:\n"
        "- {points: 30, validator_args: 10, generate: ['5', '11']}\n"
        "- {points: 70, validator_args: 99, generate: ['11', '5 again']}");
    workspace_.write("sums/check.py", "import sys\nprint(int(open(sys.argv[3]).read() != '0\\n'))");
    workspace_.write("sums/wrong.py", "print(0)");
    workspace_.write("sums/slow.py", "import time\nwhile time.process_time() < 0.35: pass");
    const Finished ended = workspace_.run({"selftest", task_, "--json"});
    const json checked = json::parse(ended.output);
    EXPECT_EQ(ended.code, 1);
    ASSERT_EQ(checked["invalid"].size(), 1U);
    EXPECT_THAT(checked["invalid"].dump(),
                AllOf(HasSubstr("(gen.py 11)"), HasSubstr("subtask 1"), HasSubstr("too large")));
    EXPECT_THAT(
        checked["warnings"].dump(),
        AllOf(HasSubstr("(gen.py 5) = generated-3"), Not(HasSubstr("(gen.py 11) =")),
              HasSubstr("An empty output"), HasSubstr("slow.py needs"), Not(HasSubstr("echo.py"))));
    EXPECT_EQ(checked["solutions"][2]["finding"], "differs");
}

TEST_F(NewTask, ValidatesOnlyTheSubtasksThatItCanTellApart) {
    const std::string input = workspace_.write("input", "7\n");
    use("validator: validate.py\nsubtasks: [{points: 1, generate: 1}, {points: 1, generate: 2}]");
    EXPECT_EQ(workspace_.json_of({"validate", task_, input})["valid"], true);
    EXPECT_EQ(workspace_.json_of({"validate", task_, input})["subtasks"], json::array());
    use("validator: validate.py\nsubtasks: [{points: 1, generate: 1, validator_args: 5},"
        " {points: 1, generate: 2, validator_args: 9}, {points: 1, generate: 3}]");
    EXPECT_EQ(workspace_.json_of({"validate", task_, input})["subtasks"], json({2, 3}));
}

TEST_F(NewTask, NamesAGeneratorThatFails) {
    for (const auto& [generator, words] : std::map<std::string, std::string>{
             {"raise ValueError('bad')", "ValueError: bad"},
             {"import random\nprint(random.random())", "other bytes"},
             {"import time\nprint(int(time.time()))", "other bytes"},
             {"for _ in range(600): print('x' * 2**20)", "passed a limit"},
             {"import time\ntime.sleep(60)", "passed a limit"}}) {
        use("subtasks: [{points: 1, generate: '3 4'}]", generator);
        const Finished ended = workspace_.run({"selftest", task_});
        EXPECT_EQ(ended.code, 3) << generator;
        EXPECT_THAT(ended.errors, AllOf(HasSubstr("gen.py 3 4"), HasSubstr(words)));
    }
}

TEST_F(NewTask, IsNeverReplacedByItsOwnExport) {
    for (const std::string& folder : {task_, task_ + "/submissions/", task_ + "/.."}) {
        const Finished ended =
            workspace_.run({"export", task_, "--format", "dmoj", "--force", "-o", folder});
        EXPECT_EQ(ended.code, 2);
        EXPECT_THAT(ended.errors, HasSubstr("would mix with the task"));
    }
    EXPECT_FALSE(std::filesystem::exists(task_ + "/init.yml"));
}

TEST(UnstatedTimeLimit, IsMeasuredForAnExportAndNotForInfo) {
    Workspace workspace;
    workspace.write("echo/problem.yaml", "");
    workspace.write("echo/data/secret/1.in", "1\n");
    workspace.write("echo/data/secret/1.ans", "1\n");
    workspace.write("echo/submissions/accepted/a.py", "print(input())");
    const auto seconds = [&] {
        return json::parse(
            workspace.run({"info", workspace.path("echo"), "--json"}).output)["seconds"];
    };
    EXPECT_TRUE(seconds().is_null());
    EXPECT_EQ(workspace
                  .run({"export", workspace.path("echo"), "--format", "kattis", "-o",
                        workspace.path("out")})
                  .code,
              0);
    EXPECT_EQ(seconds(), json::parse(read_file(workspace.path("out/.timelimit"))));
}

TEST_F(NewTask, RefusesLinesThatMeanNothing) {
    for (const auto& [subtask, words] : std::map<std::string, std::string>{
             {"generate: [{args: 1, count: 2}]", "would all be equal"},
             {"generate: [{args: '{seed}', count: 1e9}]", "at most 10000"},
             {"generate: [{count: 2}]", "needs the key args"},
             {"generate: 1, validator_args: 2", "needs the key validator"}}) {
        use("subtasks: [{points: 1, " + subtask + "}]");
        const Finished ended = workspace_.run({"info", task_});
        EXPECT_EQ(ended.code, 2) << subtask;
        EXPECT_THAT(ended.errors, AllOf(HasSubstr("line 3"), HasSubstr(words)));
    }
}

}  // namespace
}  // namespace trojka::testing
