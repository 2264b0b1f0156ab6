// A Kattis package scores as on its own judge. test_kattis_race.py has problemtools confirm that.
#include "trojka/formats/tests/made_up.hpp"

namespace trojka::testing {
namespace {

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
    EXPECT_THAT(made.findings(), ElementsAre(Finding::as_declared, Finding::not_run,
                                             Finding::as_declared, Finding::differs));
    EXPECT_THAT(formats::open_task(made.folder.path("sums"), shared_sandbox(), made.cache,
                                   formats::Need::time_limit)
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
    EXPECT_THAT(made.findings(), ElementsAre(Finding::as_declared, Finding::differs));
}

TEST(Kattis, ObeysTheOldestAndTheDraftKeys) {
    const Files tests = sums("data/secret/#.in", "data/secret/#.ans", 1, 3);
    const MadeUpTask oldest(
        tests +
        Files{{"problem.yaml", "type: scoring\ngrading: {accept_score: 5, on_reject: grade}"},
              {"data/testdata.yaml", "grader_flags: always_accept"}});
    EXPECT_EQ(oldest.score(wrong_on(1)), 10);
    const MadeUpTask draft(
        sums("data/secret/g#/1.in", "data/secret/g#/1.ans", 1, 2) +
        Files{{"problem.yaml", "problem_format_version: 2023-07-draft\ntype: scoring"},
              {"data/secret/g1/test_group.yaml", "scoring: {score: 30}"},
              {"data/secret/g2/test_group.yaml", "scoring: {score: 70, require_pass: secret/g1}"}});
    EXPECT_EQ(draft.score(wrong_on(1)), 0);
    EXPECT_EQ(draft.score(wrong_on(2)), 30);
}

TEST(Kattis, LetsAGraderRescaleAScoreAndWantsFullMarksOfAnAcceptedSolution) {
    const MadeUpTask made(
        sums("data/secret/a/#.in", "data/secret/a/#.ans", 1, 1) +
        Files{{"problem.yaml", "type: scoring\nvalidation: custom score"},
              {"data/secret/a/testdata.yaml", "grading: custom\nrange: 0 20"},
              {"graders/rescale.py", "print('AC', float(input().split()[1]) / 50)"},
              {"output_validators/v.py",
               "import sys\nprint(1000 / int(input()), file=open(sys.argv[3] + 'score.txt', "
               "'w'))\nexit(42)"},
              {"submissions/accepted/a.py", summing()},
              {"submissions/accepted/b.py", wrong_on(1)}});
    EXPECT_EQ(made.score(summing()), 20);
    const judge::Judgement half = made.judged(wrong_on(1));
    EXPECT_EQ(half.points, 10);
    EXPECT_EQ(half.subtasks[0].tests[0].score, Score(1, 2));
    EXPECT_THAT(made.findings(), ElementsAre(Finding::as_declared, Finding::differs));
}

TEST(Kattis, TimesItsSolutionAgainWhenATestChanges) {
    MadeUpTask made({{"problem.yaml", "limits: {time_multiplier: 20}"},
                     {"data/secret/1.in", "0.0\n"},
                     {"data/secret/1.ans", ""},
                     {"submissions/accepted/a.py",
                      "import time\nend = float(input())\nwhile time.process_time() < end: pass"}});
    const auto seconds = [&] {
        return formats::open_task(made.folder.path("sums"), shared_sandbox(), made.cache,
                                  formats::Need::time_limit)
            .facts.seconds;
    };
    EXPECT_EQ(made.open("sums", formats::Need::tests).facts.seconds, 0)
        << "only a command that judges runs a solution";
    const double before = seconds();
    EXPECT_EQ(made.open("sums", formats::Need::tests).facts.seconds, before);
    made.folder.write("sums/data/secret/1.in", "0.9\n");
    EXPECT_GE(seconds(), std::max(18.0, before + 1));
}

}  // namespace
}  // namespace trojka::testing
