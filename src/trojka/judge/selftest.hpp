// Checks a task's tests, and judges its own solutions against what they declare.
#pragma once

#include <algorithm>

#include "trojka/judge/check_tests.hpp"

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

struct Selftest : TestFindings {
    std::vector<ExampleResult> solutions{};

    [[nodiscard]] bool has_passed() const {
        return invalid.empty() && std::ranges::count(solutions, ExampleResult::Finding::differs,
                                                     &ExampleResult::finding) == 0;
    }
};

/// Throws UsageError if the task has neither a validator nor a solution that can run.
Selftest selftest(const RunnableTask& task, const Settings& settings, const Progress& tests_done,
                  const Progress& solutions_done);

}  // namespace trojka::judge
