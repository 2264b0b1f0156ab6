#pragma once

#include "trojka/judge/judgement.hpp"
#include "trojka/languages/compiler.hpp"
#include "trojka/task/task.hpp"

namespace trojka::judge {

struct Settings {
    /// These limits replace the task's own, if they are given.
    std::optional<double> seconds{};
    std::optional<std::uint64_t> memory_mib{};
    /// Whether the program may read NAME.in and write NAME.out, where NAME is the task's.
    bool file_io = false;
    /// Whether tests run even when they cannot change the score.
    bool all_tests = false;
    /// Whether the first test that loses points is explained.
    bool explain = false;
    unsigned jobs = 1;
};

struct TestRun {
    TestResult result;
    std::string input;
    std::string output;
    /// The start and the end of standard error.
    std::string errors{};
};

/// Runs one compiled program on tests of one task. Threads may share a runner.
class TestRunner {
public:
    TestRunner(const sandbox::Sandbox& sandbox, const task::Task& task, languages::Program program,
               const Settings& settings);

    [[nodiscard]] Conditions conditions() const;
    [[nodiscard]] const sandbox::Job& job() const { return job_; }

    /// Throws MachineFault, CheckerFault, or NotAProgram for a file that the system cannot run.
    [[nodiscard]] TestRun run(const task::Test& test) const;

private:
    [[nodiscard]] sandbox::Run run_with_files(const std::string& input) const;
    [[nodiscard]] TestOutcome outcome_of_failed(const sandbox::Run& run) const;
    [[nodiscard]] Verdict check(const TestRun& run, const task::Text& answer) const;

    const sandbox::Sandbox& sandbox_;
    const task::Task& task_;
    const languages::Toolchain& toolchain_;
    Message description_;
    bool file_io_;
    sandbox::Job job_;
    mutable sandbox::IdleSupervisors supervisors_;
};

}  // namespace trojka::judge
