#include "support/judging.hpp"
#include "support/text_tasks.hpp"
#include "trojka/diagnose/diagnose.hpp"
#include "trojka/stress/stress.hpp"

namespace trojka::testing {
namespace {

using judge::TestOutcome;
using Protocol = task::Checker::Protocol;

/// The interactor sends the test's number, and wants it back doubled. The test's second word is a
/// way for it to misbehave.
constexpr const char* interactor_source = R"(
import signal, sys, time
signal.alarm(30)
protocol = "PROTOCOL"
number, habit = open("input.txt" if protocol == "cms" else sys.argv[1]).read().split()
def rule(is_right):
    if protocol == "cms": print(int(is_right)); sys.exit(0)
    if protocol == "testlib": open(sys.argv[2], "w").write("written")
    sys.exit({"kattis": 43 - is_right}.get(protocol, 1 - is_right))
if habit == "absent": rule(False)
is_right = True
for up, down in zip(sys.argv[1::2], sys.argv[2::2]) if protocol == "cms" else [(0, 1)]:
    if habit == "swaps": up, down = down, up
    sink, source = open(down, "wb", 0, closefd=down != 1), open(up, "rb", closefd=up != 0)
    if habit == "sleeps": time.sleep(1.6)
    while habit == "thinks" and time.process_time() < 1.6: pass
    try:
        sink.write(number.encode() + b"\n")
        if habit == "dies": signal.raise_signal(signal.SIGKILL)
        while habit == "floods": sink.write(b"1" * 65536)
    except BrokenPipeError: rule(False)
    is_right &= source.readline(99).strip() == str(2 * int(number)).encode()
rule(is_right)
)";

constexpr std::string_view reads = R"(int n; scanf("%d", &n);)";
const std::string answers = std::string(reads) + R"(printf("%d\n", 2 * n); fflush(stdout);)";
const std::string misses = std::string(reads) + R"(puts("0"); fflush(stdout); usleep(300000);)";

judge::RunnableTask task_with(Protocol protocol, const std::vector<std::string>& inputs,
                              const std::function<void(task::Interactor&)>& change = {}) {
    const std::map<Protocol, std::string> names{{Protocol::cms, "cms"},
                                                {Protocol::kattis, "kattis"},
                                                {Protocol::testlib, "testlib"},
                                                {Protocol::dmoj_default, "dmoj"}};
    std::string source = interactor_source;
    source.replace(source.find("PROTOCOL"), 8, names.at(protocol));
    task::Interactor interactor{{protocol, {task::Role::interactor, {"talk.py"}}}};
    if (protocol == Protocol::dmoj_default) interactor.talker.arguments = {"input", "answer"};
    if (change) change(interactor);
    task::Task task{.facts = {.name = "double", .seconds = 0.2, .memory_mib = 64}};
    task.folder.files = {
        {"talk.py", files::file_with(source)},
        {"check.py", files::file_with("import sys; exit(open(sys.argv[2]).read() == 'written')")}};
    task.subtasks.push_back({.points = 1});
    for (const std::string& input : inputs) {
        task::Test& test = task.subtasks[0].tests.emplace_back();
        test.name = input;
        test.input.source = input;
        test.comparison = std::make_shared<const task::Comparison>(interactor);
    }
    return {task, shared_sandbox(), shared_compiler().cache()};
}

judge::TestResult result_of(const judge::RunnableTask& task, const std::string& body) {
    return judge::TestRunner(task, compiled("a.c", c_program(body)), {})
        .run(task.subtasks[0].tests[0])
        .result;
}

class Interactive : public ::testing::TestWithParam<Protocol> {
protected:
    static judge::TestResult result(const std::string& body, const std::string& habit = "plain") {
        return result_of(task_with(GetParam(), {"21 " + habit}), body);
    }

    static bool blames_the_first() {
        return GetParam() == Protocol::kattis || GetParam() == Protocol::testlib;
    }
};

TEST_P(Interactive, BlamesAsItsJudgeDoes) {
    EXPECT_EQ(result(answers).outcome, TestOutcome::accepted);
    EXPECT_EQ(result(misses).outcome, TestOutcome::wrong);
    EXPECT_EQ(result(answers + "usleep(300000); abort();").outcome, TestOutcome::runtime_error);
    EXPECT_EQ(result("abort();").outcome, TestOutcome::runtime_error);
    EXPECT_EQ(result(misses + "usleep(500000); abort();").outcome,
              blames_the_first() ? TestOutcome::wrong : TestOutcome::runtime_error);
    EXPECT_EQ(result("for (;;);").outcome, TestOutcome::time_limit);
}

TEST_P(Interactive, AFailedInteractorIsNoVerdict) {
    EXPECT_THROW(result(answers, "dies"), task::TaskFault);
    EXPECT_THROW(result(std::string(reads) + "abort();", "dies"), task::TaskFault);
}

TEST_P(Interactive, EndsADeadlockWithoutWaitingForALimit) {
    const judge::RunnableTask task = task_with(GetParam(), {"21 plain"});
    const judge::TestRunner runner(
        task, compiled("a.c", c_program("getchar(); while (getchar() != EOF);")), {.seconds = 100});
    const judge::TestResult result = runner.run(task.subtasks[0].tests[0]).result;
    EXPECT_EQ(result.outcome, TestOutcome::time_limit);
    EXPECT_TRUE(result.usage.deadlocked);
}

TEST_P(Interactive, SurvivesFloodsAndLeavesNoProcess) {
    const std::string sleep = unique_sleep();
    const std::string forks =
        R"(if (!fork()) execl("/bin/sleep", "sleep", ")" + sleep + R"(", NULL);)";
    EXPECT_NE(result(forks + R"(for (;;) puts("1");)").outcome, TestOutcome::accepted);
    EXPECT_EQ(result("pause();", "floods").outcome, TestOutcome::time_limit);
    EXPECT_EQ(result("getchar();", "floods").outcome, TestOutcome::wrong);
    EXPECT_FALSE(is_running(sleep));
    EXPECT_FALSE(is_running("talk.py"));
}

TEST_P(Interactive, RecordsTheDialogue) {
    const judge::RunnableTask task = task_with(GetParam(), {"21 plain"});
    const judge::TestRun run = judge::TestRunner(task, compiled("a.c", c_program(answers)), {})
                                   .recorded(task.subtasks[0].tests[0]);
    EXPECT_EQ(run.result.outcome, TestOutcome::accepted);
    EXPECT_EQ(run.output, "42\n");
    EXPECT_THAT(squeezed_text(run.dialogue), ContainsRegex("21 ?\n ?42"));
}

INSTANTIATE_TEST_SUITE_P(Protocols, Interactive,
                         ::testing::Values(Protocol::kattis, Protocol::testlib,
                                           Protocol::dmoj_default, Protocol::cms));

TEST(Interaction, WaitingForTheInteractorNeverCounts) {
    for (const char* input : {"21 sleeps", "21 thinks"})
        EXPECT_EQ(result_of(task_with(Protocol::kattis, {input}), answers).outcome,
                  TestOutcome::accepted)
            << input;
}

TEST(Interaction, TheProgramReachesNeitherTheTestNorTheInteractor) {
    const std::string looks =
        R"(if (system("ls /proc/self/fd | wc -l | grep -qx 4 && ! grep -rqs plai[n] /tmp && )"
        R"(! grep -qs tal[k] /proc/[0-9]*/cmdline")) abort();)";
    for (const Protocol protocol : {Protocol::kattis, Protocol::cms})
        EXPECT_EQ(result_of(task_with(protocol, {"21 plain"}), looks + answers).outcome,
                  TestOutcome::accepted);
}

TEST(Interaction, AProgramThatLeavesATraceGetsFreshSandboxes) {
    const judge::RunnableTask task =
        task_with(Protocol::cms, {"1 plain", "2 plain", "3 plain", "4 plain"},
                  [](task::Interactor& one) { one.processes = 3; });
    const languages::Program program =
        compiled("a.c", c_program(R"(if (!fopen("/tmp/trace", "wx")) abort();)" + answers));
    EXPECT_EQ(judge::judge(task, program, {.jobs = 2}).points, 1);
}

TEST(Interaction, NamedFifosWorkInEitherDirection) {
    const auto with_fifos = [](task::Interactor& one) {
        one.names_fifos = true;
        one.processes = 2;
    };
    for (const auto& [habit, order] : {std::pair{"21 plain", "1:3"}, {"21 swaps", "2:0:-1"}}) {
        const judge::RunnableTask task = task_with(Protocol::cms, {habit}, with_fifos);
        const std::string source =
            "import sys\nassert sys.argv[3] in '01'\ndown, up = sys.argv[" + std::string(order) +
            "]\na, b = open(down), open(up, 'w')\nprint(2 * int(a.readline()), file=b, flush=True)";
        const judge::TestRunner runner(task, compiled("a.py", source), {});
        EXPECT_EQ(runner.run(task.subtasks[0].tests[0]).result.outcome, TestOutcome::accepted);
        EXPECT_EQ(runner.recorded(task.subtasks[0].tests[0]).output, "42\n42\n");
    }
    EXPECT_EQ(result_of(task_with(Protocol::cms, {"21 plain"}, with_fifos), "").outcome,
              TestOutcome::wrong);
    EXPECT_TRUE(result_of(task_with(Protocol::cms, {"21 absent"}), answers).usage.deadlocked);
}

TEST(Interaction, CopiesShareTheTimeLimit) {
    const judge::RunnableTask task =
        task_with(Protocol::cms, {"21 plain"}, [](task::Interactor& one) { one.processes = 3; });
    EXPECT_EQ(result_of(task, "while (clock() < CLOCKS_PER_SEC / 10);" + answers).outcome,
              TestOutcome::time_limit);
}

TEST(Interaction, PolygonsCheckerReadsWhatTheInteractorWrote) {
    const judge::RunnableTask task =
        task_with(Protocol::testlib, {"21 plain"}, [](task::Interactor& one) {
            one.checker = {Protocol::testlib, {task::Role::checker, {"check.py"}}};
        });
    EXPECT_EQ(result_of(task, answers).outcome, TestOutcome::wrong);
}

TEST(Interaction, NotesNameAMissingFlushAWrongTurnAndACrash) {
    const judge::RunnableTask task = task_with(Protocol::kattis, {"21 plain"});
    const task::Test& test = task.subtasks[0].tests[0];
    for (const auto& [name, source, words] : std::vector<std::array<std::string, 3>>{
             {"a.c",
              c_program(std::string(reads) + R"(printf("%d\n", 2 * n); getchar(); getchar();)"),
              "stays in its buffer"},
             {"a.py", "import sys\nprint(2 * int(input()))\nsys.stdin.read()",
              "stays in its buffer"},
             {"a.py", "input()\ninput()", "whose turn"},
             {"a.py", "n = int(input())\nprint([][n])", "2: "}}) {
        const languages::Program program = compiled(name, source);
        diagnose::SmallestFailures failures;
        failures.add(test, judge::TestRunner(task, program, {}).run(test), 1);
        const diagnose::Notes notes = diagnose::diagnose({task, program, {}}, failures).notes;
        ASSERT_EQ(notes.size(), 1) << source;
        EXPECT_THAT(std::to_string(notes[0].line) + ": " + notes[0].message.text(),
                    HasSubstr(words));
    }
}

TEST(Interaction, StressGivesTheSmallestFailingTestWithItsDialogue) {
    const judge::RunnableTask task =
        task_with(Protocol::kattis, {"7000 plain", "0 plain", "70 plain"});
    const stress::Report report = stress::stress(task, compiled("a.c", c_program(misses)), {});
    ASSERT_TRUE(report.failing);
    EXPECT_EQ(report.failing->input, "70 plain");
    EXPECT_THAT(squeezed_text(report.failing->dialogue), HasSubstr("70"));
}

}  // namespace
}  // namespace trojka::testing
