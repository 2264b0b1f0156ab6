// A CMS package scores as on its own judge.
#include "trojka/formats/tests/made_up.hpp"
#include "trojka/judge/check_tests.hpp"

namespace trojka::testing {
namespace {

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

TEST(Cms, TakesACopyInAnotherSubtaskForASharedTest) {
    const MadeUpTask made(sums("input/input#.txt", "output/output#.txt", 0, 2) +
                          Files{{"task.yaml", "n_input: 3"},
                                {"gen/GEN", "#ST: 40\n0\n1\n#ST: 60\n2\n"},
                                {"input/input0.txt", "0\n"},
                                {"input/input1.txt", "0\n"},
                                {"input/input2.txt", "0\n"}});
    EXPECT_THAT(judge::check_tests(made.open(), 1, {}).warnings.back().text(),
                ::testing::EndsWith("inputs: 000 = 001."));
}

TEST(Cms, ReadsGroupsThatAreMaps) {
    const MadeUpTask made(sums("input/input#.txt", "output/output#.txt", 0, 1) +
                          Files{{"task.yaml", R"(
infile: ''
outfile: ''
n_input: 2
score_type: GroupMin
score_type_parameters:
- {max_score: 40, testcases: ['000'], always_show_testcases: true}
- {max_score: 60, testcases: ['001']}
)"}});
    EXPECT_EQ(made.score(wrong_on(1)), 40);
}

}  // namespace
}  // namespace trojka::testing
