#pragma once

#include "trojka/judge/judgement.hpp"
#include "trojka/languages/compiler.hpp"
#include "trojka/task/task.hpp"

namespace trojka::judge {

struct Settings {
    /// These limits replace the task's own, if they are given.
    std::optional<double> seconds{};
    std::optional<std::uint64_t> memory_mib{};
    /// Whether the program may use either the standard streams or files. Unless the task names its
    /// files, they are NAME.in and NAME.out.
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

/// Scores an output with the test's own checker, or else with the task's. Throws TaskFault.
task::Ruling check(const task::Task& task, const task::Test& test, const std::string& input,
                   const std::string& output);

/// Gives the files that a program may use under these settings.
task::FileNames file_names(const task::Facts& facts, const Settings& settings);

/// Lists what the task does not state and the settings do not replace. It may be empty.
Message assumptions(const task::Facts& facts, const Settings& settings);

/// Runs one compiled program on tests of one task. Threads may share a runner.
class TestRunner {
public:
    TestRunner(const sandbox::Sandbox& sandbox, const task::Task& task, languages::Program program,
               const Settings& settings);

    [[nodiscard]] Conditions conditions() const;
    [[nodiscard]] const sandbox::Job& job() const { return job_; }

    /// Throws MachineFault, TaskFault, or NotAProgram for a file that the system cannot run.
    [[nodiscard]] TestRun run(const task::Test& test) const;

    /// Runs a variant of the job, with the input and the output where the task has them.
    [[nodiscard]] sandbox::Run run(const sandbox::Job& plain_job, const std::string& input) const;

private:
    [[nodiscard]] TestOutcome outcome_of_failed(const sandbox::Run& run) const;

    const sandbox::Sandbox& sandbox_;
    const task::Task& task_;
    const languages::Toolchain& toolchain_;
    Message description_;
    Settings settings_;
    sandbox::Job job_;
    mutable sandbox::IdleSupervisors supervisors_;
};

}  // namespace trojka::judge
