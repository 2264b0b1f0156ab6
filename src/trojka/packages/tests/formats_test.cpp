// Each layout scores as its own judge would.
#include "trojka/judge/selftest.hpp"
#include "trojka/packages/tests/made_up.hpp"

namespace trojka::testing {
namespace {

using Finding = judge::ExampleResult::Finding;

std::vector<Finding> findings_of(const MadeUpTask& made) {
    std::vector<Finding> findings;
    for (const auto& result : judge::selftest(shared_sandbox(), shared_compiler(), made.open(), {},
                                              [](std::size_t, std::size_t) {}))
        findings.push_back(result.finding);
    return findings;
}

TEST(BareTests, ShareThePointsByTestOrByGroup) {
    const MadeUpTask usaco(sums("#.in", "#.out", 1, 3));
    EXPECT_EQ(usaco.score(summing()), 100);
    EXPECT_EQ(usaco.score(wrong_on(2)), 66.666667);
    EXPECT_EQ(usaco.open().facts.assumed.size(), 5U);

    const MadeUpTask coci(sums("t/add.in.#a", "t/add.out.#a", 1, 2) +
                          sums("t/add.dummy.in.#", "t/add.dummy.out.#", 5, 5) +
                          Files{{"t/add.in.2b", "1\n7\n"}, {"t/add.out.2b", "7\n"}});
    EXPECT_EQ(coci.open().facts.name, "add");
    EXPECT_EQ(coci.score(wrong_on(7)), 50);
    EXPECT_EQ(coci.score(wrong_on(5)), 100) << "a sample has no points";
}

TEST(BareTests, MeanTheSameHoweverTheyWereSaved) {
    const MadeUpTask made({{"1.in",
                            "\xef\xbb\xbf"
                            "1\r\n4"},
                           {"1.out",
                            "\xef\xbb\xbf"
                            "4 \r\n\r\n"},
                           {".DS_Store", ""},
                           {"trojka.yaml",
                            "\xef\xbb\xbf"
                            "compare: lines\r\nseconds: 2\r\n"}});
    EXPECT_EQ(made.score("import sys\nprint(4 if sys.stdin.buffer.read() == b'1\\n4\\n' else 0)"),
              100);
    EXPECT_THAT(MadeUpTask({{"1.in", "1\n4\n"}, {"1.out", utf16("4\n")}}).fault(),
                HasSubstr("UTF-16"));
}

TEST(BareTests, TakeTheRestFromTheirSettings) {
    const MadeUpTask made(sums("small-#.in", "small-#.out", 1, 2) +
                          sums("large-#.in", "large-#.out", 3, 4) + Files{{"trojka.yaml", R"(
title: Sums
seconds: 0.5
memory_mib: 64
files: {input: sums.in, output: sums.out}
compare: {tolerance: 1e-3}
subtasks:
  - {points: 30, tests: ["small-*"]}
  - {points: 70, tests: ["*"]}
)"}});
    const std::string files =
        "import sys\nsys.stdin = open('sums.in')\nsys.stdout = open('sums.out', 'w')\n";
    EXPECT_THAT(made.open().facts.assumed, IsEmpty());
    EXPECT_EQ(made.score(files + summing("s += 1e-4")), 100);
    EXPECT_EQ(made.score(files + wrong_on(4)), 30);
    EXPECT_EQ(made.score(files + wrong_on(1)), 0);
    EXPECT_EQ(made.score(summing()), 0) << "the task wants files";
}

TEST(BareTests, FollowTheTaskFileOfTheGreekArchive) {
    const MadeUpTask made(
        sums("add.in#", "add.out#", 1, 3) +
        Files{
            {"TASK", R"(TASK(
   name = "add", test_count = 3, input_file = "add.in", output_file = "add.out",
   time_limit = 2, mem_limit = 64,
   solutions = [
      SOLUTION(name = "a", source = "a.c", passes_all, lang = "c",),
      SOLUTION(name = "b", source = "b.py", passes_up_to = 2),
      SOLUTION(name = "c", source = "b.py", passes_all_except_for = [1, 2]),
   ]))"},
            {"a.c", c_program("\n#ifdef CONTEST\n"
                              R"(freopen("add.in", "r", stdin); freopen("add.out", "w", stdout);)"
                              "\n#endif\n"
                              R"(int s; scanf("%*d %d", &s); printf("%d", s);)")},
            {"b.py", "import sys\nsys.stdin = open('add.in')\nsys.stdout = open('add.out', 'w')\n" +
                         wrong_on(3)}});
    EXPECT_EQ(made.open().facts.seconds, 2);
    EXPECT_THAT(findings_of(made),
                ElementsAre(Finding::as_declared, Finding::as_declared, Finding::differs));
}

Files olympiad() {
    return sums("data/sample/#.in", "data/sample/#.ans", 1, 1) +
           sums("data/secret/a/#.in", "data/secret/a/#.ans", 2, 3) +
           sums("data/secret/b/#.in", "data/secret/b/#.ans", 4, 5) +
           Files{{"problem.yaml", "type: scoring"},
                 {"data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample"},
                 {"data/secret/testdata.yaml", "grader_flags: first_error accept_if_any_accepted"},
                 {"data/secret/a/testdata.yaml",
                  "on_reject: break\ngrader_flags: min\naccept_score: 30"},
                 {"data/secret/b/testdata.yaml",
                  "on_reject: break\ngrader_flags: min\naccept_score: 70"}};
}

TEST(Kattis, ScoresLegacyGroupsByTheirGraders) {
    const MadeUpTask made(olympiad());
    EXPECT_EQ(made.score(wrong_on(1)), 100);
    EXPECT_EQ(made.score(wrong_on(2)), 70);
    EXPECT_EQ(MadeUpTask(olympiad() + Files{{"data/secret/testdata.yaml", "grader_flags: sum"}})
                  .score(wrong_on(5)),
              0)
        << "it is rejected as a whole";
    const MadeUpTask custom(
        olympiad() +
        Files{{"data/secret/b/testdata.yaml", "grading: custom\nrange: 0 70\ngrader_flags: '20'"},
              {"graders/count.py",
               "import sys\nprint('AC', int(sys.argv[1]) * sys.stdin.read().count('AC'))"}});
    EXPECT_EQ(custom.score(wrong_on(4)), 50);
}

TEST(Kattis, PassesOrFailsWithTheSamplesAndTimesItsOwnSolution) {
    const MadeUpTask made({{"problem.yaml", "name: Words"},
                           {"data/sample/1.in", "a\n"},
                           {"data/sample/1.ans", "Yes a\n"},
                           {"data/secret/1.in", "b\n"},
                           {"data/secret/1.ans", "Yes b\n"},
                           {"submissions/accepted/a.py", "print('YES', input(), sep='\\n')"},
                           {"submissions/accepted/b.rs", ""},
                           {"submissions/wrong_answer/c.py", "print('yes b')"},
                           {"submissions/wrong_answer/d.py", "exit(1)"}});
    EXPECT_EQ(made.score("print('yes b')"), 0);
    EXPECT_THAT(findings_of(made), ElementsAre(Finding::as_declared, Finding::not_run,
                                               Finding::as_declared, Finding::differs));
    EXPECT_THAT(packages::open_task(made.workshop, made.folder.path("sums"), true)
                    .facts.assumed[0]
                    .message.text(),
                HasSubstr("from timing"));
}

TEST(Kattis, ScoresTheCurrentFormat) {
    const MadeUpTask made(
        sums("data/secret/a/#.in", "data/secret/a/#.ans", 2, 3) +
        sums("data/secret/b/#.in", "data/secret/b/#.ans", 4, 5) +
        Files{{"problem.yaml",
               "problem_format_version: 2025-09\ntype: scoring\nconstants: {half: 0.5}"},
              {"data/secret/a/test_group.yaml", "max_score: 40"},
              {"data/secret/b/test_group.yaml",
               "max_score: 60\nscore_aggregation: sum\nrequire_pass: secret/a"},
              {"output_validator/check.py",
               "import sys\ns = int(input())\nif s == -5: print({{half}}, file=open(sys.argv[3] + "
               "'score_multiplier.txt', 'w'))\n"
               "sys.exit(42 if abs(s) == int(open(sys.argv[2]).read()) else 43)"},
              {"submissions/submissions.yaml", "other/{a,b}.py: {score: 70}"},
              {"submissions/other/a.py", wrong_on(4)},
              {"submissions/other/b.py", summing()}});
    EXPECT_EQ(made.score(summing("if s == 5: s = -5")), 85);
    EXPECT_EQ(made.score(wrong_on(3)), 0);
    EXPECT_THAT(findings_of(made), ElementsAre(Finding::as_declared, Finding::differs));
}

TEST(Cms, TakesItsSubtasksFromGenOrFromItsSettings) {
    const Files tests = sums("input/input#.txt", "output/output#.txt", 0, 3);
    const std::string start =
        "time_limit: 1\nmemory_limit: 64\nn_input: 4\ninfile: ''\noutfile: ''\n";
    EXPECT_EQ(MadeUpTask(tests + Files{{"task.yaml", start}}).score(wrong_on(1)), 75);
    EXPECT_EQ(
        MadeUpTask(tests + Files{{"task.yaml", start},
                                 {"gen/GEN",
                                  "# a comment\n#ST: 40\n#COPY: x\n1 # one\n\n# ST: 60\n2\n3\n"}})
            .score(wrong_on(1)),
        60);
    const MadeUpTask checked(
        tests + Files{{"task.yaml", start + "score_type: GroupMin\nscore_type_parameters: [[35, "
                                            "'00[01]'], [65, ['001', '003']]]"},
                      {"check/checker.py",
                       "import sys\nprint(1 if open(sys.argv[2]).read() == "
                       "open(sys.argv[3]).read() else 0.5)"}});
    EXPECT_EQ(checked.score(wrong_on(0)), 82.5);
    EXPECT_EQ(MadeUpTask(tests + Files{{"task.yaml", "n_input: 4"}}).open().facts.files.input,
              "input.txt");
}

TEST(Dmoj, StopsABatchAtAFailureAndEverythingAtAFailedCaseOfNoPoints) {
    const MadeUpTask made(sums("#.in", "#.out", 1, 5) + Files{{"init.yml", R"(
test_cases:
- {in: 1.in, out: 1.out, points: 0}
- {points: 10, batched: [{in: 2.in, out: 2.out}]}
- {points: 20, batched: [{in: 3.in, out: 3.out}], dependencies: [1]}
- {in: 4.in, out: 4.out, points: 5}
- {in: 5.in, out: 5.out}
)"}});
    EXPECT_EQ(made.score(summing()), 36);
    EXPECT_EQ(made.score(wrong_on(1)), 0);
    EXPECT_EQ(made.score(wrong_on(2)), 6);
    EXPECT_EQ(made.score(wrong_on(4)), 31);
}

TEST(Dmoj, HasItsStockCheckersAndRunsAModule) {
    for (const auto& [checker, output, score] :
         std::vector<std::tuple<std::string, std::string, double>>{
             {"standard", R"(1  2\n\n3)", 8},
             {"standard", R"(1 2 3)", 0},
             {"identical", R"(1 2\n3)", 0},
             {"rstripped", R"(1 2 \n3\n)", 8},
             {"sorted", R"(3\n1 2)", 8},
             {"sorted", R"(3\n2 1)", 0},
             {"unordered", R"(3 2 1)", 8},
             {"easy", "321", 8},
             {"{name: floats, args: {precision: 2}}", R"(1.005 2\n3.02)", 8},
             {"{name: floatsabs, args: {precision: 2}}", R"(1 2\n3.02)", 0},
             {"linecount", R"(1 2\n4)", 4},
             {"linecount", R"(1 2\n3\n4)", 0},
             {"{name: linematches, args: {point_distribution: [1, 3]}}", R"(0\n3)", 6},
             {"{name: mine.py, args: {share: 0.25}}", "x", 2}}) {
        const MadeUpTask made(
            {{"1.out", "1 2\r\n3"},
             {"init.yml", "checker: " + checker + "\ntest_cases: [{out: 1.out, points: 8}]"},
             {"mine.py",
              "from dmoj.result import CheckerResult\ndef check(process_output, judge_output, "
              "point_value, share, **_):\n  return CheckerResult(True, point_value * share)"}});
        EXPECT_EQ(made.score("print('" + output + "', end='')"), score)
            << checker << ": " << output;
    }
}

TEST(Polygon, GeneratesItsTestsAndScoresItsGroups) {
    const MadeUpTask made(
        {{"problem.xml", R"(<problem short-name="add"><judging><testset name="tests">
<time-limit>1500</time-limit><memory-limit>67108864</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests><test group="a" points="10"/><test cmd="gen 2" group="a" points="10"/>
<test cmd="gen 3" group="b" points="30"/><test cmd="gen 4" group="b" points="50"/></tests>
<groups><group name="a" points-policy="complete-group"/>
<group name="b" points-policy="each-test"><dependencies><dependency group="a"/></dependencies></group></groups></testset></judging>
<files><executables><executable><source path="files/gen.py"/></executable></executables></files>
<assets><checker><source path="files/check.py"/></checker><solutions>
<solution tag="wrong-answer"><source path="b.py"/></solution><solution tag="main"><source path="a.py"/></solution>
<solution tag="time-limit-exceeded"><source path="b.py"/></solution></solutions></assets></problem>)"},
         {"tests/01", "1\r\n1\r\n"},
         {"files/gen.py", "import sys\nprint(1)\nprint(sys.argv[1])"},
         {"a.py", summing()},
         {"b.py", wrong_on(3)},
         {"files/check.py",
          "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())"}});
    EXPECT_EQ(made.open().facts.seconds, 1.5);
    EXPECT_EQ(made.score(wrong_on(3)), 70);
    EXPECT_EQ(made.score(wrong_on(2)), 0);
    EXPECT_THAT(findings_of(made),
                ElementsAre(Finding::as_declared, Finding::as_declared, Finding::differs));
}

}  // namespace
}  // namespace trojka::testing
