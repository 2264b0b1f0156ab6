// Bare tests are read as a person would read them, and trojka.yaml says the rest.
#include "trojka/formats/tests/made_up.hpp"
#include "trojka/text/format.hpp"

namespace trojka::testing {
namespace {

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
    EXPECT_EQ(made.score("import sys\nprint(4 if sys.stdin.buffer.read() == b'1\\n4' else 0)"),
              100);
    EXPECT_THAT(MadeUpTask({{"1.in", "1\n4\n"}, {"1.out", utf16("4\n")}}).fault(),
                HasSubstr("UTF-16"));
}

TEST(BareTests, TakeTheRestFromTheirSettings) {
    const MadeUpTask made(sums("small-#.in", "small-#.out", 1, 2) +
                          sums("large-#.in", "large-#.out", 3, 4) + Files{{"trojka.yaml", R"(
title: Sums
seconds: 0.5
memory_mib: 128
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
    EXPECT_THAT(made.findings(),
                ElementsAre(Finding::as_declared, Finding::as_declared, Finding::differs));
}

/// Gives the names of the tests, as "samples | first group | second group".
std::string outline_of(const Files& files) {
    const MadeUpTask made(files);
    const judge::RunnableTask task = made.open();
    std::string outline;
    for (std::size_t group = 0; group <= task.subtasks.size(); ++group)
        outline +=
            (group == 0 ? "" : " | ") + text::list_names(task.tests_of(group), &task::Test::name);
    return outline;
}

Files named(const std::vector<std::string>& stems, const std::string& ending = ".out") {
    Files files;
    for (const std::string& stem : stems) files = files + sums(stem + ".in", stem + ending, 1, 1);
    return files;
}

TEST(BareTests, AreTheTestsAndGroupsThatAPersonWouldSee) {
    const Files plain = named({"1", "2"});
    const Files nested = named({"tests/1", "tests/2"});
    for (const auto& [files, outline] : std::vector<std::pair<Files, std::string>>{
             {plain + Files{{"1.in:Zone.Identifier", ""}, {"1.out:Zone.Identifier", ""}},
              " | 1, 2"},
             {plain + Files{{"1.in~", ""}, {"1.out~", ""}, {"Thumbs.db", ""}}, " | 1, 2"},
             {plain + Files{{"a.out", ""}, {"output.txt", ""}, {"sums.res", ""}}, " | 1, 2"},
             {plain + Files{{"input.txt", "1"}, {"output.txt", ""}}, " | 1, 2"},
             {nested + Files{{"input.txt", "1"}, {"output.txt", "2"}}, " | tests-1, tests-2"},
             {plain + named({"large"}), " | 1, 2, large"},
             {named({"1", "2"}, ".expect"), " | 1, 2"},
             {named({"1", "2"}, ".diff"), " | 1, 2"},
             {sums("input#.txt", "expected_output#.txt", 1, 2), " | 1, 2"},
             {sums("#.dat", "#.ans", 1, 2), " | 1, 2"},
             {sums("είσοδος#.txt", "έξοδος#.txt", 1, 2), " | 1, 2"},
             {named({"small/1", "small/2", "large/1"}), " | large-1 | small-1, small-2"},
             {named({"abc1a", "abc1b", "abc2a"}), " | abc1a, abc1b | abc2a"},
             {named({"sub1_1", "sub1_2", "sub2_1"}), " | sub1_1, sub1_2 | sub2_1"},
             {named({"f.01p-12", "f.02-2", "f.03-12"}, ".sol"),
              " | f.01p-12, f.03-12 | f.01p-12, f.02-2, f.03-12"},
             {plain + named({"counter_example", "sample1"}), "sample1 | 1, 2, counter_example"},
             {named({"sample_sort1", "sample_sort2"}), " | sample_sort1, sample_sort2"},
             {plain + named({"examples/7"}), "examples-7 | 1, 2"},
             {plain +
                  Files{{"trojka.yaml", "samples: ['1*']\nsubtasks: [{points: 5, tests: '*'}]"}},
              "1 | 2"},
             {plain + named({"big_sample"}) +
                  Files{{"trojka.yaml", "subtasks: [{points: 5, tests: '?.in'}]"}},
              "big_sample | 1, 2"}})
        EXPECT_EQ(outline_of(files), outline);
    EXPECT_THAT(MadeUpTask(plain + Files{{"input.txt", "1"}, {"output.txt", "2"}}).fault(),
                HasSubstr("input.txt and output.txt may be a test"));
    EXPECT_THAT(MadeUpTask(named({"f.01-12", "f.02-2", "1/f1", "1/f2"})).fault(),
                HasSubstr("its folders show one set of groups"));
}

TEST(BareTests, AreNamedByTheirSettingsTheirStemOrTheirFolder) {
    const auto name_of = [](const Files& files) { return MadeUpTask(files).open().facts.name; };
    EXPECT_EQ(name_of(named({"add1", "add2"})), "add");
    for (const std::string stem : {"test", "data", "Test_", "case", "testCase", "t"})
        EXPECT_EQ(name_of(named({stem + "1", stem + "2"})), "sums");
    EXPECT_EQ(name_of(named({"add1"}) + Files{{"trojka.yaml", "name: mine"}}), "mine");
}

TEST(BareTests, HaveComparisonsForSpacesCaseAndRounding) {
    for (const auto& [compare, answer, output, score] :
         std::vector<std::tuple<std::string, std::string, std::string, double>>{
             {"exact", " *\r\n***", R"( *\n***\n)", 100},
             {"exact", " *\n***\n", R"( *\r\n***)", 100},
             {"exact", " *\n***\n", R"(*\n***\n)", 0},
             {"exact", "*\n", R"(*\n\n)", 0},
             {"ignore-case", "Yes ΑΡΤΙΟΣ", "YES αρτιος", 100},
             {"ignore-case", "ποτέ", "πότε", 0},
             {"tokens", "Yes", "YES", 0},
             {"{tolerance: 1e-6}", "0.1", "0.100001", 100},
             {"{tolerance: 1e-6}", "0.1", "0.1000010001", 0},
             {"{tolerance: 0.01}", "300", "303", 100}}) {
        const MadeUpTask made(
            {{"1.in", ""}, {"1.out", answer}, {"trojka.yaml", "compare: " + compare}});
        EXPECT_EQ(made.score("print('" + output + "', end='')"), score)
            << compare << ": " << output;
    }
}

TEST(BareTests, NeverBlameAProgramForAnAnswerThatCannotBeMatched) {
    const auto fault_of = [](const std::string& answer, const std::string& output) {
        return MadeUpTask({{"1.in", ""}, {"1.out", answer}}).fault("print('" + output + "')");
    };
    EXPECT_THAT(fault_of("\xcd\xc1\xc9", "ΝΑΙ"), HasSubstr("test 1 is in another encoding"));
    EXPECT_THAT(fault_of("1\u00a02", "1 2"), HasSubstr("no-break space"));
    EXPECT_THAT(fault_of("1\u00a02", "1 3"), HasSubstr("the score 0"));

    const Files large{{"1.in", ""}, {"1.out", std::string(std::size_t{65} << 20U, '1')}};
    EXPECT_GT(MadeUpTask(large).open().facts.output_mib, 65U);
    EXPECT_THAT(MadeUpTask(large + Files{{"trojka.yaml", "output_mib: 64"}}).fault(),
                HasSubstr("larger than its output limit"));
}

TEST(BareTests, ThatComeWithAnotherSystemsRulesNeedTheirOwn) {
    const std::string subtasks = "subtasks: [{points: 5, tests: '*'}]\n";
    for (const auto& [path, words, settings] : std::vector<std::array<std::string, 3>>{
             {"problem.json", "IOI", subtasks},
             {"config.yaml", "Hydro", subtasks},
             {"config.yml", "Hydro", subtasks},
             {"domjudge-problem.ini", "DOMjudge", subtasks},
             {"info.toml", "Library Checker", subtasks},
             {"prog/sumingen.cpp", "sinol", subtasks},
             {"rules.cfg", "seems to hold the task's rules", subtasks},
             {"checker.cpp", "looks like the task's checker", "compare: tokens"},
             {"scorer.py", "looks like the task's checker", "compare: tokens"},
             {"graders/grader.cpp", "with a grader", subtasks + "compare: tokens"},
             {"trojka.yml", "must be named trojka.yaml", "title: A"},
             {"trojka.yaml.txt", "must be named trojka.yaml", "title: A"}}) {
        const Files files = named({"1"}) + Files{{path, "score: 1"}};
        EXPECT_THAT(MadeUpTask(files).fault(), AllOf(HasSubstr(path), HasSubstr(words)));
        EXPECT_EQ(MadeUpTask(files + Files{{"trojka.yaml", settings}}).open().facts.format, "bare")
            << path;
    }
    const Files settled = named({"1"}) + Files{{"trojka.yaml", subtasks + "compare: tokens"}};
    EXPECT_THAT(MadeUpTask(settled + Files{{"communicator.cpp", ""}}).fault(),
                HasSubstr("interactive"));
    EXPECT_THAT(MadeUpTask(named({"testdata/1"}) + Files{{"problem.yaml", ""}}).fault(),
                HasSubstr("Hydro"));
}

TEST(Macros, AreThoseOfTheTasksOwnJudge) {
    const std::string source = c_program(R"(int sum = 0;
#ifdef ONLINE_JUDGE
        sum += 1;
#endif
#ifdef EVAL
        sum += 2;
#endif
#ifdef CONTEST
        sum += 4;
#endif
        printf("%d", sum);)");
    for (const Files& files : std::vector<Files>{
             {{"1.in", ""}, {"1.out", "3"}},
             {{"a.in1", ""}, {"a.out1", "4"}, {"TASK", "TASK(test_count = 1, uses_stdio)"}},
             {{"1.out", "1"}, {"init.yml", "test_cases: [{out: 1.out}]"}},
             {{"input/input0.txt", ""},
              {"output/output0.txt", "2"},
              {"task.yaml", "{n_input: 1, infile: '', outfile: ''}"}}}) {
        const MadeUpTask made(files);
        const judge::RunnableTask task = made.open();
        EXPECT_TRUE(
            judge::judge(task, shared_compiler().build_source("a.c", source, task.facts.macro), {})
                .has_full_marks())
            << task.facts.format;
    }
}

}  // namespace
}  // namespace trojka::testing
