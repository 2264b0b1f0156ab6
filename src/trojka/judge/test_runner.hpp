#pragma once

#include "trojka/judge/judgement.hpp"
#include "trojka/judge/runnable_task.hpp"
#include "trojka/languages/compiler.hpp"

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
    unsigned jobs = 1;
    /// If this names one of a language's dialects, such as c++17, no other is tried.
    std::string dialect{};
};

struct TestRun {
    TestResult result;
    std::string input;
    std::string output;
    /// The start and the end of standard error.
    std::string errors{};
    /// If an interactive run was recorded, this is what was said, and `output` is the start of the
    /// program's part.
    document::Document dialogue{};
};

/// Keeps the start of each of a run's texts.
ShownRun shown(const RunnableTask& task, const task::Test& test, const TestRun& run,
               std::size_t subtask = 0);

/// Does the same, and has a built-in task explain the output.
ShownRun explained(const RunnableTask& task, const task::Test& test, const TestRun& run,
                   std::size_t subtask = 0);

/// Gives the files that a program may use under these settings.
task::FileNames file_names(const task::Facts& facts, const Settings& settings);

/// Lists what the task does not state and the settings do not replace. It may be empty.
Message assumptions(const task::Facts& facts, const Settings& settings);

/// Gives the compiler for a student's source.
inline languages::Compiler compiler_for(const RunnableTask& task, const Settings& settings) {
    return {task.sandbox(), task.compiler().cache(), settings.dialect};
}

/// Runs one compiled program on tests of one task. Threads may share a runner.
class TestRunner {
public:
    TestRunner(const RunnableTask& task, languages::Program program, const Settings& settings);

    [[nodiscard]] const RunnableTask& task() const { return task_; }
    [[nodiscard]] Conditions conditions() const;
    [[nodiscard]] const sandbox::Job& job() const { return job_; }

    /// Throws MachineFault, TaskFault, or UsageError for a file that the system cannot run.
    [[nodiscard]] TestRun run(const task::Test& test) const { return judged(job_, test); }
    /// Does the same, and keeps the dialogue of an interactive task. That slows the exchanges.
    [[nodiscard]] TestRun recorded(const task::Test& test) const {
        return judged(job_, test, true);
    }
    /// Gives a run with its dialogue, from running the test again, unless that ends in another way.
    [[nodiscard]] TestRun with_dialogue(const task::Test& test, TestRun run) const;

    /// Judges a variant of the job.
    [[nodiscard]] TestRun judged(const sandbox::Job& job, const task::Test& test,
                                 bool is_recorded = false) const;

    /// Runs a variant of the job, with the input and the output where the task has them.
    [[nodiscard]] sandbox::Run run(const sandbox::Job& plain_job, const task::Test& test,
                                   const std::string& input) const;

private:
    [[nodiscard]] sandbox::Conversation converse(const sandbox::Job& job, const task::Test& test,
                                                 const std::string& input, bool is_recorded) const;
    [[nodiscard]] TestOutcome outcome_of_failed(const sandbox::Run& run) const;

    const RunnableTask& task_;
    const languages::Toolchain& toolchain_;
    Message description_;
    Settings settings_;
    sandbox::Job job_;
    mutable sandbox::IdleSupervisors supervisors_;
};

}  // namespace trojka::judge
