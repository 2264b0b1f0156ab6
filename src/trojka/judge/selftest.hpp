// Judges a task's own solutions against what they declare.
#pragma once

#include "trojka/judge/judge.hpp"

namespace trojka::judge {

struct ExampleResult {
    enum class Finding { as_declared, differs, declares_nothing, not_run };

    task::Example example;
    Finding finding = Finding::not_run;
    /// It is `ungraded`, with the cause, if the task's checker failed.
    Judgement judgement{};
};

/// Compiles one of the task's solutions, which must be one that can run.
languages::Program compiled(const RunnableTask& task, const task::Example& example,
                            const Settings& settings = {});

/// Throws UsageError if the task has no solutions.
std::vector<ExampleResult> selftest(const RunnableTask& task, const Settings& settings,
                                    const Progress& progress);

}  // namespace trojka::judge
