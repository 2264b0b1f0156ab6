// A package that is broken, or that trojka does not support, gets a message and never a score.
#include "support/command.hpp"
#include "trojka/formats/tests/made_up.hpp"

namespace trojka::testing {
namespace {

TEST(BrokenPackage, IsRefusedByName) {
    const Files bare = sums("#.in", "#.out", 1, 2);
    const Files kattis =
        sums("data/secret/#.in", "data/secret/#.ans", 1, 1) + Files{{"problem.yaml", ""}};
    const Files cms =
        sums("input/input#.txt", "output/output#.txt", 0, 0) + Files{{"task.yaml", "n_input: 1"}};
    const auto settings = [&](const char* text) { return bare + Files{{"trojka.yaml", text}}; };
    const auto polygon = [](const std::string& judging, const std::string& more) {
        return Files{{"problem.xml", "<problem><judging " + judging +
                                         "><testset name='tests'/></judging>" + more +
                                         "</problem>"}};
    };
    for (const auto& [files, words] : std::vector<std::pair<Files, std::string>>{
             {{{"notes.txt", ""}}, "no tests"},
             {bare + Files{{"3.in", ""}, {"4.out", ""}}, "no partner: 3.in, 4.out"},
             {sums("a/#.in", "a/#.out", 1, 2) + sums("b/#.in", "b/#.out", 1, 2),
              "several tasks: a, b"},
             {sums("a.in#", "a.out#", 1, 2) + sums("b.in#", "b.out#", 1, 2), "several tasks: a, b"},
             {{{"x/a/init.yml", ""}, {"x/b/task.yaml", ""}}, "several tasks: x/a, x/b"},
             {bare + Files{{"TASK", "TASK(name = \"add\", test_count = 3)"}}, "missing: add.in3"},
             {settings("title: A\nsecnods: 2"), "trojka.yaml, line 2: there is no key \"secnods\""},
             {settings("files:\n  input: a\n  ouptut: b"), "line 3: there is no key \"ouptut\""},
             {settings("seconds: 0,5"), "line 1: seconds must be a number"},
             {settings("seconds: [1"), "not YAML"},
             {settings("title: &a [*a]"), "holds itself"},
             {settings("compare: {tolerance: }"), "tolerance needs a number"},
             {bare + Files{{"trojka.yaml", "#" + std::string(1 << 20, ' ')}}, "larger than 1 MiB"},
             {settings("a: &a [1,1,1,1,1,1,1,1,1]\nb: &b [*a,*a,*a,*a,*a,*a,*a,*a,*a]\n"
                       "c: &c [*b,*b,*b,*b,*b,*b,*b,*b,*b]\nd: &d [*c,*c,*c,*c,*c,*c,*c,*c,*c]\n"
                       "e: &e [*d,*d,*d,*d,*d,*d,*d,*d,*d]\nf: [*e,*e,*e,*e,*e,*e,*e,*e,*e]"),
              "more than 500,000 values"},
             {bare + Files{{"TASK", "TASK(test_count = 2, weights = [1, 2])"}}, "\"weights\""},
             {bare + Files{{"TASK", "TASK(test_count = 1)"}}, "past the test_count"},
             {kattis + Files{{"problem.yaml", "timelimit: 3"}}, "the key \"timelimit\""},
             {kattis + Files{{"problem.yaml", "type: scored"}}, "cannot be scored"},
             {kattis + Files{{"data/secret/testdata.yaml", "max_score: 3"}},
              "the key \"max_score\""},
             {kattis + Files{{"data/secret/testdata.yaml", "on_reject: stop"}},
              "one of break, continue"},
             {kattis + Files{{"data/secret/testdata.yml", ""}}, "testdata.yml is not read"},
             {kattis + Files{{"output_validator/a.py", ""}}, "no problem_format_version"},
             {kattis + Files{{"domjudge-problem.ini", "special_compare='x'"}}, "special_compare"},
             {{{"problem.yaml", ""}, {"generators/a.cpp", ""}, {"generators/generators.yaml", ""}},
              "bt generate"},
             {cms + Files{{"check/checker.rs", ""}}, "check/checker.rs"},
             {cms + Files{{"check/controller.cpp", ""}}, "interactive"},
             {cms + Files{{"task.yaml", "n_input: 1\noutput_only_testcases: '0'"}},
              "partly output-only"},
             {cms + Files{{"task.yaml", "n_input: 1\nscore_type: GroupMul"}}, "together"},
             {cms + Files{{"task.yaml", "n_input: 1\ntask_type: TwoSteps"}},
              "the key \"task_type\""},
             {cms + Files{{"gen/GEN", "#ST: 100\n#STDEP: a\n1"}}, "STDEP"},
             {{{"init.yml", "output_only: true"}}, "the key \"output_only\""},
             {{{"init.yml", "test_cases: [{symlinks: {}}]"}}, "the key \"symlinks\""},
             {{{"init.yml", "hints: [nobigmath]"}}, "hint nobigmath"},
             {{{"init.yml", "test_cases: [{checker: {name: floats, args: {digits: 2}}}]"}},
              "\"digits\""},
             {{{"init.yml", "test_cases: [{binary_data: 'false'}]"}}, "with no quotes"},
             {settings("subtasks: [{points: 1, tests: ['1*']}]"), "no subtask has 2.in"},
             {settings("subtasks: [{points: 1, tests: ['x*']}]"), "no input is named like x*"},
             {settings("files: {input: ../a}"), "cannot be the name"},
             {settings("checker: {source: ../../a.cpp}"), "is missing"},
             {settings("solution: /etc/passwd"), "there is no file"},
             {kattis + Files{{"problem.yaml", "validation: custom interactive"}},
              "the interactor, output_validators/, is missing"},
             {kattis +
                  Files{{"problem.yaml", "problem_format_version: 2025-09\ntype: [multi-pass]"}},
              "multi-pass"},
             {kattis +
                  Files{{"problem.yaml", "problem_format_version: 2025-09\ntype: submit-answer"}},
              "output-only"},
             {kattis + Files{{"problem.yaml", "type: scoring\nvalidation: custom score"},
                             {"output_validators/a.py", ""}},
              "no upper bound"},
             {kattis + Files{{"problem.yaml", "languages: rust"}}, "only these languages: rust"},
             {kattis + Files{{"data/secret/2.in", ""}}, "missing: data/secret/2.ans"},
             {{{"problem.yaml", ""}, {"data/gen.py", ""}, {"data/generator.sh", ""}},
              "bash generator.sh"},
             {cms + Files{{"sol/grader.rs", ""}}, "its grader, but has none"},
             {cms + Files{{"sol/stub.cpp", ""}}, "no check/manager"},
             {cms + Files{{"check/manager.rs", ""}}, "cannot run the interactor"},
             {{{"task.yaml", ""}, {"gen/GEN", "1"}, {"gen/generatore.py", "#!/usr/bin/env pypy"}},
              "Python 2"},
             {{{"task.yaml", ""}, {"gen/GEN", "1"}, {"gen/generator.py", "n = 1\nprint n"}},
              "Python 2"},
             {{{"problem.json", R"({"task_type": "TwoSteps"})"}}, "TwoSteps"},
             {{{"problem.json", R"({"task_type": "OutputOnly"})"}}, "output-only"},
             {{{"info.toml", ""}, {"gen/random.cpp", ""}}, "generate.py -p"},
             {settings("interactor: {source: a.py}\ncompare: tokens"), "not both"},
             {cms + Files{{"task.yaml", "output_only: True"}}, "output-only"},
             {cms + Files{{"task.yaml", "n_input: 2"}}, "missing: input/input1.txt"},
             {{{"task.yaml", ""}, {"gen/GEN", "1"}}, "only as generators"},
             {{{"init.yml", "custom_judge: a.py"}}, "custom_judge"},
             {{{"init.yml", "test_cases+: x"}}, "evaluated keys"},
             {{{"init.yml", "test_cases: [{generator: a.cpp}]"}}, "generator"},
             {{{"init.yml", "test_cases: [{in: ../../x}]"}}, "missing: ../../x"},
             {{{"init.yml", "archive: a.zip"}, {"a.zip", "PK"}}, "a whole zip"},
             {polygon("", "<assets><interactor><runs/></interactor></assets>"), "\"runs\""},
             {polygon("run-count='2'", ""), "multi-pass"},
             {{{"problem.xml", "<problem"}}, "not XML"}}) {
        EXPECT_THAT(MadeUpTask(files).fault(), HasSubstr(words));
    }
}

TEST(BrokenChecker, IsTheTasksFault) {
    for (const auto& [protocol, source, words] :
         std::vector<std::tuple<std::string, std::string, std::string>>{
             {"testlib", "exit(3)", "code 3"},
             {"testlib", "1 / 0", "ZeroDivisionError"},
             {"testlib", "x y", "does not compile"},
             {"testlib", "import sys\nprint('points 2', file=sys.stderr)\nexit(7)",
              "not from 0 to 1"},
             {"cms", "print(-1)", "not from 0 to 1"},
             {"cms", "print('nan')", "not a number"},
             {"kattis", "pass", "code 0"},
             {"kattis", "import time\ntime.sleep(100)", "passed a limit"}}) {
        const MadeUpTask made(
            sums("#.in", "#.out", 1, 1) +
            Files{{"check.py", source},
                  {"trojka.yaml", "checker: {source: check.py, protocol: " + protocol + "}"}});
        EXPECT_THAT(made.fault(), AllOf(StartsWith("the task's checker failed"), HasSubstr(words)));
    }
}

TEST(BrokenChecker, IsNoVerdictWhateverItPrintedBeforeItCrashed) {
    for (
        const auto& [name, source] : Files{
            {"check.py", "import sys\nprint('checking', end='', file=sys.stderr)\nimport missing"},
            {"threads.py", "import threading\nthreading.Thread(target=lambda: 1 / 0).start()"},
            {"check.java",
             R"(class A { public static void main(String[] a) { System.err.println(1); throw new Error(); } })"},
            {"check.pas", "var f: text; begin assign(f, 'nothing'); reset(f) end."},
            {"check.c", c_program("abort();")}}) {
        for (const std::string protocol : {"testlib", "cms", "kattis"}) {
            std::string settings = "checker:\n  source: " + name;
            settings += "\n  protocol: " + protocol;
            const MadeUpTask made(sums("#.in", "#.out", 1, 1) +
                                  Files{{name, source}, {"trojka.yaml", settings}});
            EXPECT_THAT(made.fault(), StartsWith("the task's checker failed")) << name << protocol;
        }
    }
}

TEST(Links, StayInsideThePackageUnlessTheyAreHeaders) {
    MadeUpTask made(sums("#.in", "#.out", 1, 1) +
                    Files{{"trojka.yaml", "checker: {source: check.c}"},
                          {"check.c", "#include \"code.h\"\nint main(void) { return CODE; }"}});
    const auto link = [&](const std::string& name, const std::string& target) {
        std::filesystem::remove(made.folder.path("sums/" + name));
        std::filesystem::create_symlink(target, made.folder.path("sums/" + name));
    };
    link("code.h", made.folder.write("shared.h", "#define CODE 0"));
    link("2.in", "1.in");
    link("2.out", "1.out");
    link("loop", ".");
    EXPECT_EQ(made.score(summing()), 100);

    const std::string secret = made.folder.write("marks.txt", "Secret marks");
    link("code.h", secret);
    EXPECT_THAT(made.fault(), AllOf(HasSubstr("does not compile"), Not(HasSubstr("Secret"))));
    link("2.in", secret);
    EXPECT_THAT(made.fault(), HasSubstr("2.in: it is a link that leads out"));
    link("2.in", "code.h");
    EXPECT_THAT(made.fault(), HasSubstr("2.in: it is a link that leads out"));
}

TEST(Zip, IsReadInPlaceAndRefusedIfItIsDamagedOrLeadsOut) {
    const MadeUpTask made({});
    const std::string path = made.folder.path("sums.zip");
    const auto answer_after = [&](const std::string& change) -> std::string {
        EXPECT_EQ(run_program({"python3", "-c", R"(
import sys, zipfile
z = zipfile.ZipFile(sys.argv[1], "w")
def link(name, target):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = 0o120777 << 16
    z.writestr(entry, target)
z.writestr("top\\1.in", "1 1")
z.writestr("top/real", "answer")
link("top/1.out", "real")
z.writestr("__MACOSX/._1.in", "")
)" + change + "\nz.close()",
                               path})
                      .errors,
                  "");
        try {
            const judge::RunnableTask task = made.open(path);
            return task.answer(task.subtasks[0].tests.back());
        } catch (const UsageError& error) {
            return error.what();
        }
    };
    EXPECT_EQ(answer_after(""), "answer\n");
    EXPECT_THAT(answer_after("z.writestr('../x', '')"), HasSubstr("leads out of its folder"));
    EXPECT_THAT(answer_after("z.writestr('top/2.in', ''); link('top/2.out', '/etc/passwd')"),
                HasSubstr("link to nothing"));
    EXPECT_THAT(answer_after("z.writestr('a/' * 30 + 'b', '')"), HasSubstr("20 folders deep"));
    EXPECT_THAT(answer_after("z.filelist[1].file_size = 1 << 30"), HasSubstr("512 MiB"));
    EXPECT_THAT(
        answer_after(
            "for n in range(40): z.writestr(str(n), ''); z.filelist[-1].file_size = 1 << 30"),
        HasSubstr("32 GiB"));
    EXPECT_THAT(answer_after("z.filelist[1].CRC = 1"), HasSubstr("damaged"));
}

}  // namespace
}  // namespace trojka::testing
