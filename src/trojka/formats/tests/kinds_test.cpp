// Interactive tasks and graders are read from each format, and score as on their own judges.
#include "trojka/formats/tests/made_up.hpp"
#include "trojka/statement/statement.hpp"

namespace trojka::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::Key;

/// Sends the test, and exits with the first code if the sum comes back.
std::string asking(int right, int wrong) {
    return "import sys\ntest = open(sys.argv[1]).read()\nprint(test, end='', flush=True)\n"
           "exit(" +
           std::to_string(right) + " if input() == test.split()[1] else " + std::to_string(wrong) +
           ")\n";
}

/// Calls a module's function on the test's number.
std::string calling(const std::string& module) {
    return "import " + module + "\ninput()\nprint(" + module + ".total(int(input())))\n";
}

constexpr const char* right_function = "def total(k):\n    return k\n";
constexpr const char* function_wrong_on_2 = "def total(k):\n    return k + (k == 2)\n";

/// Talks over CMS's FIFOs.
constexpr const char* cms_manager =
    "import sys\ntest = sys.stdin.read()\nto = open(sys.argv[2], 'w')\n"
    "back = open(sys.argv[1])\nto.write(test)\nto.flush()\n"
    "print(int(back.readline().strip() == test.split()[1]))\n";

task::Interactor interactor_of(const MadeUpTask& made) {
    return std::get<task::Interactor>(*made.open().subtasks[0].tests[0].comparison);
}

TEST(Kinds, KattisTalksWithoutAnswersAndShowsOnlyTheDialogue) {
    const Files files{
        {"data/secret/1.in", "1\n1\n"},      {"data/secret/2.in", "1\n2\n"},
        {"data/sample/1.in", "1\n777\n"},    {"data/sample/1.interaction", "<1\n<5\n>5\n"},
        {"statement/problem.en.md", "Add."}, {"output_validators/talk.py", asking(42, 43)}};
    for (const std::string start :
         {"validation: custom interactive", "problem_format_version: 2025-09\ntype: interactive"}) {
        const MadeUpTask made(files + Files{{"problem.yaml", start}});
        EXPECT_EQ(made.score(summing()), 100);
        EXPECT_EQ(made.score(wrong_on(2)), 0);
        const std::string words =
            statement::words_in(statement::statement_of(made.open(), Language::english).blocks);
        EXPECT_THAT(words, AllOf(HasSubstr("Sample dialogue 1"), Not(HasSubstr("777"))));
    }
}

TEST(Kinds, KattisIncludesFilesInTheLanguagesThatItAllows) {
    const MadeUpTask made(sums("data/secret/#.in", "data/secret/#.ans", 1, 1) +
                          Files{{"problem.yaml", "languages: c python3 rust"},
                                {"include/default/data.txt", ""},
                                {"include/python3/run/Main.py", ""},
                                {"attachments/data.txt", ""}});
    const task::Grader grader = made.open().grader.value_or(task::Grader());
    ASSERT_THAT(grader.by_language, ElementsAre(Key("C"), Key("Python")));
    EXPECT_THAT(grader.by_language.at("Python").files,
                ElementsAre(Key("data.txt"), Key("run/Main.py")));
    EXPECT_EQ(grader.by_language.at("Python").entry, "run/Main.py");
    EXPECT_THAT(grader.handed_out, ElementsAre(Key("C")));
}

TEST(Kinds, CmsMakesItsTestsFromGenWithItsGrader) {
    const MadeUpTask made(
        {{"task.yaml", "name: add\ninfile: ''\noutfile: ''"},
         {"gen/GEN", "#ST: 40\n#COPY: testo/1.txt\n#ST: 60\n2 # two\n3\n"},
         {"testo/1.txt", "1\n1\n"},
         {"gen/generatore.py", "import sys, limiti\nprint(limiti.N)\nprint(sys.argv[1])"},
         {"gen/limiti.py", "N = 1"},
         {"gen/valida.py",
          "import sys\nassert int(open(sys.argv[1]).read().split()[1]) <= int(sys.argv[2]) ** 2"},
         {"sol/grader.py", calling("add")},
         {"att/grader.py", calling("add")},
         {"sol/soluzione.py", right_function}});
    EXPECT_EQ(made.score(function_wrong_on_2), 40);
    EXPECT_THAT(made.findings(), ElementsAre(Finding::as_declared));
    const judge::RunnableTask task = made.open();
    EXPECT_EQ(task.grader.value_or(task::Grader()).handed_out.at("Python").files.at("grader.py"),
              "att/grader.py");
    portable::TextSource three("1\n3\n");
    EXPECT_THAT(task.validate(three), ElementsAre(2));
}

TEST(Kinds, CmsNamesFifosOnlyToAStub) {
    const Files files{{"task.yaml", "n_input: 2"},
                      {"input/input0.txt", "1\n1\n"},
                      {"input/input1.txt", "1\n2\n"},
                      {"check/manager.py", cms_manager}};
    EXPECT_EQ(MadeUpTask(files).score(wrong_on(2)), 50);
    const Files stub = files + Files{{"sol/stub.py",
                                      "import sys\nsys.stdin = open(sys.argv[1])\n"
                                      "sys.stdout = open(sys.argv[2], 'w')\n" +
                                          calling("sums")}};
    EXPECT_EQ(MadeUpTask(stub).score(function_wrong_on_2), 50);
    const task::Interactor stated = interactor_of(
        MadeUpTask(stub + Files{{"task.yaml", "n_input: 2\nnum_processes: 2\nuser_io: std_io"}}));
    EXPECT_EQ(stated.processes, 2);
    EXPECT_FALSE(stated.names_fifos);
}

TEST(Kinds, DmojHasBridgedInteractorsAndSignatureGraders) {
    const std::string cases = "\ntest_cases: [{in: 1.in, points: 3}, {in: 2.in, points: 4}]";
    const Files files = sums("#.in", "#.out", 1, 2) + Files{{"talk.py", asking(0, 1)}};
    const auto with = [&](const std::string& keys) {
        return files + Files{{"init.yml", keys + cases}, {"main.c", ""}, {"sums.h", ""}};
    };
    EXPECT_EQ(MadeUpTask(with("interactive: {files: talk.py}")).score(wrong_on(2)), 3);
    EXPECT_THAT(interactor_of(MadeUpTask(with("interactive: {files: talk.py, args_format_string: "
                                              "'\"a b\" {output_file} {answer_file}'}")))
                    .talker.arguments,
                ElementsAre("a b", "/dev/null", "answer"));
    const task::Grader grader =
        MadeUpTask(with("signature_grader: {entry: main.c, header: sums.h}"))
            .open()
            .grader.value_or(task::Grader());
    ASSERT_THAT(grader.by_language, ElementsAre(Key("C"), Key("C++")));
    EXPECT_EQ(grader.by_language.at("C++").files.at("grader.cpp"), "main.c");
}

TEST(Kinds, PolygonHasInteractorsAndResources) {
    const auto with = [](const std::string& files, const std::string& assets) {
        return Files{
            {"problem.xml",
             "<problem><judging><testset name='tests'><input-path-pattern>%d</input-path-pattern>"
             "<answer-path-pattern>%d.a</answer-path-pattern><tests><test points='3'/>"
             "<test points='4'/></tests></testset></judging><files><resources>" +
                 files +
                 "</resources></files><assets><checker><source path='check.py'/></checker>" +
                 assets +
                 "<solutions><solution tag='main'><source path='main.py'/></solution></solutions>"
                 "</assets></problem>"},
            {"1", "1\n1\n"},
            {"2", "1\n2\n"},
            {"check.py", "import sys\nexit(open(sys.argv[2]).read() != open(sys.argv[3]).read())"},
            {"talk.py", "import sys\nopen(sys.argv[2], 'w')\n" + asking(0, 1)},
            {"grader.py", calling("solution")},
            {"main.py", right_function}};
    };
    const Files interactive = with("", "<interactor><source path='talk.py'/></interactor>");
    EXPECT_EQ(MadeUpTask(interactive).score(wrong_on(2)), 3);
    EXPECT_THAT(MadeUpTask(interactive + Files{{"check.py", "ans.readInt()"}}).fault(),
                HasSubstr("full package"));
    EXPECT_EQ(MadeUpTask(with("<file for-types='python.*' path='grader.py'><assets>"
                              "<asset name='solution'/></assets></file>",
                              ""))
                  .score(function_wrong_on_2),
              3);
}

TEST(Kinds, BareInputsAreTestsForAnInteractor) {
    for (const auto& [protocol, source] :
         {std::pair{"kattis", asking(42, 43)}, {"testlib", asking(0, 1)}}) {
        const MadeUpTask made(
            {{"trojka.yaml",
              "generator: gen.py\nsubtasks: [{points: 3, tests: '1*'}, {points: 4, "
              "generate: '2'}]\ninteractor: {source: interactor.py, protocol: " +
                  std::string(protocol) + "}"},
             {"1.in", "1\n1\n"},
             {"gen.py", "print('1\\n2')"},
             {"interactor.py", source}});
        EXPECT_EQ(made.score(wrong_on(2)), 3);
    }
}

TEST(Ioi, ReadsThePackageForCms) {
    const Files files =
        sums("tests/#-01.in", "tests/#-01.out", 0, 2) +
        Files{{"problem.json", R"({"code": "add", "name": "Add", "time_limit": 1.5,
                  "memory_limit": 268435456, "task_type": "Batch", "task_type_params": ""})"},
              {"subtasks/00-samples.json", R"({"score": 0, "testcases": ["0-01"]})"},
              {"subtasks/01-small.json", R"({"score": 30, "testcases": ["1-01"]})"},
              {"subtasks/02-full.json", R"({"score": 70, "testcases": ["1-01", "2-01"]})"},
              {"graders/grader.py", calling("add")},
              {"solutions/model_solution/a.py", right_function},
              {"solutions/incorrect/b.py", function_wrong_on_2}};
    const MadeUpTask made(files);
    EXPECT_EQ(made.score(function_wrong_on_2), 30);
    EXPECT_THAT(made.findings(), ElementsAre(Finding::as_declared, Finding::as_declared));
    EXPECT_EQ(made.open().facts.memory_mib, 256);
    EXPECT_EQ(made.open().samples.size(), 1);
    EXPECT_THAT(MadeUpTask(files + Files{{"graders/grader.py", "# BEGIN SECRET"}}).open().samples,
                ::testing::IsEmpty());

    const Files talking = files + Files{{"problem.json", R"({"task_type": "Communication",
        "task_type_params": "{\"task_type_parameters_Communication_num_processes\": 2}"})"},
                                        {"graders/manager.cpp", ""}};
    EXPECT_EQ(interactor_of(MadeUpTask(talking)).processes, 2);
    EXPECT_FALSE(interactor_of(MadeUpTask(talking)).names_fifos);
    EXPECT_TRUE(interactor_of(MadeUpTask(talking + Files{{"graders/grader.py", "open(argv[2])"}}))
                    .names_fifos);
}

TEST(Ioi, ReadsTheJurysFolderAndWhatItsSolutionsDeclare) {
    const Files files =
        sums("tests/#.in", "tests/#.out", 1, 2) +
        Files{
            {"problem.json",
             "{\n\t\"name\": \"add\", \"type\": \"Batch\", \"has_checker\": false}"},
            {"subtasks.json", R"({"subtasks": {"full": {"index": 2, "score": 70},
                                                 "small": {"index": 1, "score": 30}}})"},
            {"solutions.json", R"({"a.py": {"verdict": "incorrect", "except": {"small": "correct"}},
                                     "b.py": {"verdict": "incorrect", "except": {"full": "correct"}}})"},
            {"solution/a.py", function_wrong_on_2},
            {"solution/b.py", function_wrong_on_2},
            {"grader/py/grader.py", calling("add")}};
    EXPECT_THAT(MadeUpTask(files).fault(), HasSubstr("tps gen"));
    const MadeUpTask made(files + Files{{"tests/mapping", "small 1\nfull 1\nfull 2\n"}});
    EXPECT_EQ(made.score(function_wrong_on_2), 30);
    EXPECT_THAT(made.findings(), ElementsAre(Finding::as_declared, Finding::differs));
}

}  // namespace
}  // namespace trojka::testing
