// A DMOJ package scores as on its own judge. test_dmoj_race.py has that judge confirm it.
#include "trojka/formats/tests/made_up.hpp"

namespace trojka::testing {
namespace {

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

TEST(Dmoj, LetsABatchedPretestKeepItsPoints) {
    const MadeUpTask made(sums("#.in", "#.out", 1, 2) + Files{{"init.yml", R"(
usual: &usual {points: 30}
pretest_test_cases: [{<<: *usual, batched: [{in: 1.in, out: 1.out}]}]
test_cases: [{<<: *usual, points: 70, batched: [{in: 2.in, out: 2.out}]}]
)"}});
    EXPECT_EQ(made.score(summing()), 100);
    EXPECT_EQ(made.score(wrong_on(1)), 70);
}

TEST(Dmoj, CountsTheLinesOfAProgramThatCrashed) {
    const MadeUpTask made(
        {{"1.out", "a\nb\nc\n"},
         {"init.yml", "checker: linecount\npoints: 30\ntest_cases: [{out: 1.out}]"}});
    EXPECT_EQ(made.score("print('a\\nb')\nexit(1)"), 20);
}

TEST(Dmoj, GivesAModuleItsArgumentsAsPyYamlDoes) {
    const MadeUpTask made(
        {{"init.yml",
          "checker: {name: m.py, args: {a: False, b: 'no', c: [1, 1.0, 1e-6, ~], d: {e: On}}}\n"
          "test_cases: [{points: 10}]"},
         {"m.py",
          "def check(output, answer, a, b, c, d, **_):\n"
          "  return repr([a, b, c, d]) == \"[False, 'no', [1, 1.0, '1e-6', None], {'e': "
          "True}]\""}});
    EXPECT_EQ(made.score("pass"), 10);
}

TEST(Dmoj, EndsAnInputsLastLineUnlessItIsBinary) {
    for (const std::string binary : {"no", "yes"}) {
        const bool is_binary = binary == "yes";
        const MadeUpTask made(
            {{"1.in", "a\r\nb"},
             {"1.out", is_binary ? R"(b'a\r\nb')" : R"(b'a\nb\n')"},
             {"init.yml", "test_cases: [{in: 1.in, out: 1.out}]\nbinary_data: " + binary}});
        EXPECT_EQ(made.score("import sys\nprint(sys.stdin.buffer.read())"), 1) << binary;
    }
}

}  // namespace
}  // namespace trojka::testing
