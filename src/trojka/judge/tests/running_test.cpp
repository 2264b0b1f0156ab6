// Ways in which programs behave, each with its right verdict.
#include <sys/resource.h>

#include "support/judging.hpp"
#include "support/text_tasks.hpp"
#include "trojka/os/parallel.hpp"
#include "trojka/report/wording.hpp"

namespace trojka::testing {
namespace {

using judge::TestOutcome;
using judge::TestResult;

/// The right output for two lilies is any one frog.
constexpr const char* two_lilies = "2\n2 3\n";

TestResult run(const languages::Program& program, const judge::Settings& settings = {}) {
    return judge::TestRunner(task_named("hop"), program, settings)
        .run(test_with(two_lilies))
        .result;
}

TestResult run_c(const std::string& body, const judge::Settings& settings = {},
                 const std::string& globals = "") {
    return run(compiled("x.c", c_program(body + "; puts(\"1\");", globals)), settings);
}

std::string reason(const TestResult& result) { return report::reason_of(result).text(); }

TEST(Running, LetsTheStackFillTheMemoryLimit) {
    rlimit stack{};
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = std::min<rlim_t>(stack.rlim_cur, 8 << 20);
    ASSERT_EQ(setrlimit(RLIMIT_STACK, &stack), 0);
    const std::string descend =
        "int descend(int n) { volatile char frame[1000]; frame[0] = 1; return n ? descend(n - 1) + "
        "frame[0] : 0; }";
    const TestResult result = run_c("descend(100000)", {.seconds = 5}, descend);
    EXPECT_EQ(result.outcome, TestOutcome::accepted);
    EXPECT_GT(report::peak_mib_of(result), 90);
    EXPECT_EQ(run_c("descend(100000)", {.memory_mib = 64}, descend).outcome,
              TestOutcome::memory_limit);
}

TEST(Running, NeverChargesTheJudgesMemoryToTheProgram) {
    const std::string ballast(400 * sandbox::mebibyte, 'x');
    const TestResult result = run_c("");
    EXPECT_EQ(result.outcome, TestOutcome::accepted);
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    // The program inherits the supervisor's figure, which a sanitizer swells.
    EXPECT_LT(report::peak_mib_of(result), 100);
#else
    EXPECT_LT(report::peak_mib_of(result), 20);
#endif
    EXPECT_EQ(ballast.find('y'), std::string::npos);
}

TEST(Running, CallsTooMuchMemoryThatInEveryForm) {
    const judge::Settings small{.memory_mib = 64};
    const std::string fill = "for (int i = 0; i < 200 << 20; i += 4096) p[i] = 1";
    for (const TestResult& result :
         {run_c("fill(200)", small), run_c(fill, small, "volatile char p[200 << 20];"),
          run(compiled("x.cpp", "char* volatile p; int main() { p = new char[1LL << 60]; }"),
              small),
          run(compiled("x.py", "a = b'x' * (200 << 20)\nprint(1)"), small),
          run(compiled("x.java",
                       "class A { public static void main(String[] a) { System.out.println(new "
                       "byte[200 << 20].length); } }"),
              small)}) {
        EXPECT_EQ(result.outcome, TestOutcome::memory_limit) << reason(result);
    }
}

TEST(Running, NamesTheSignalOrTheExitCodeOfACrash) {
    const TestResult failed = run_c("assert(getpid() < 0)");
    EXPECT_EQ(failed.outcome, TestOutcome::runtime_error);
    EXPECT_THAT(reason(failed), AllOf(HasSubstr("SIGABRT"), HasSubstr("getpid() < 0")));
    EXPECT_THAT(reason(run_c("puts(\"1\"); fputs(\"\\33[2J\\xff\", stderr); return 3")),
                HasSubstr("code 3, and printed: \\x1b[2J\uFFFD"));
    EXPECT_THAT(reason(run(compiled("x.py", "print(1 // 0)"))), HasSubstr("ZeroDivisionError"));
}

TEST(Running, EndsAProgramThatSleepsWaitsOrSpins) {
    for (const char* body : {"sleep(20)", "int ends[2]; char c; pipe(ends); read(ends[0], &c, 1)",
                             "int n; while (scanf(\"%d\", &n) != 2)"}) {
        EXPECT_EQ(run_c(body, {.seconds = 0.1}).outcome, TestOutcome::time_limit) << body;
    }
}

TEST(Running, JudgesANoisyProgramAsUsual) {
    EXPECT_EQ(run_c("printf(\"%1000000s\", \"\"); fprintf(stderr, \"%1000000s\", \"\")").outcome,
              TestOutcome::accepted);
}

TEST(Running, JudgesAProgramThatNeverReadsItsInput) {
    const judge::TestRunner runner(task_named("hop"), compiled("x.c", c_program("puts(\"1\");")),
                                   {});
    EXPECT_EQ(runner.run(test_with(two_lilies + std::string(2'000'000, ' '))).result.outcome,
              TestOutcome::accepted);
}

TEST(Running, StopsEndlessOutputOnEitherStream) {
    for (const std::string stream : {"stdout", "stderr"}) {
        const TestResult result = run_c("for (;;) fprintf(" + stream + ", \"%5000d\", 1)");
        EXPECT_EQ(result.outcome, TestOutcome::output_limit);
        EXPECT_LT(reason(result).size(), 100U);
    }
}

TEST(Running, PutsMemoryBeforeOutputTimeAndCrashes) {
    EXPECT_EQ(run_c("fill(70); abort()", {.memory_mib = 64}).outcome, TestOutcome::memory_limit);
    EXPECT_EQ(run_c("while (clock() < 5000); abort()", {.seconds = 0.002}).outcome,
              TestOutcome::time_limit);
}

TEST(Running, GivesTheSameVerdictWithOneJobAndWithMany) {
    const languages::Program program =
        compiled("x.c", c_program("while (clock() < CLOCKS_PER_SEC * 0.6) { for (volatile int i = "
                                  "0; i < 100000; ++i); } puts(\"1\");"));
    // Sixteen runs on two cores take longer than the plain wall-clock limit.
    for (const unsigned jobs : {1U, 8U, 16U}) {
        os::in_parallel(jobs, jobs, [&](std::size_t) {
            EXPECT_EQ(run(program).outcome, TestOutcome::accepted);
        });
    }
}

TEST(Running, SkipsTheSameTestsWithAnyNumberOfJobs) {
    const auto outcomes = [&](const judge::Settings& settings) {
        const judge::Judgement judgement =
            judge::judge(task_named("hop"),
                         shared_compiler().build(submission_path("hop", "one_frog.cpp")), settings);
        std::vector<TestOutcome> list;
        for (const TestResult& test : judgement.subtasks[0].tests) list.push_back(test.outcome);
        return list;
    };
    std::vector<TestOutcome> expected = outcomes({.all_tests = true, .jobs = 2});
    EXPECT_EQ(std::ranges::count(expected, TestOutcome::skipped), 0);
    const auto zero = std::ranges::find(expected, TestOutcome::wrong);
    ASSERT_GT(expected.end() - zero, 2);
    std::fill(zero + 1, expected.end(), TestOutcome::skipped);
    EXPECT_EQ(outcomes({.jobs = 1}), expected);
    EXPECT_EQ(outcomes({.jobs = 8}), expected);
}

}  // namespace
}  // namespace trojka::testing
