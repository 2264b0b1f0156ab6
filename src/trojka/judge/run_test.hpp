#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "trojka/judge/judgement.hpp"
#include "trojka/languages/compiler.hpp"
#include "trojka/task/task.hpp"

namespace trojka::judge {

struct Settings {
    /// In place of the task's own limits.
    std::optional<double> seconds{};
    std::optional<std::uint64_t> memory_mib{};
    /// Whether tests run even when they cannot change the score.
    bool all_tests = false;
    /// Whether the first test that loses points is explained.
    bool explain = false;
    unsigned jobs = 1;
    Language language = Language::english;
};

struct TestRun {
    TestResult result;
    std::string output;
};

/// Runs one compiled program on inputs of one task. Threads may share it.
class TestRunner {
public:
    TestRunner(const sandbox::Sandbox& sandbox, const task::Task& task, languages::Program program,
               const Settings& settings);

    [[nodiscard]] Message describe_limits() const;

    /// Leaves the name empty. Throws MachineFault, or NotAProgram for an executable that is none.
    [[nodiscard]] TestRun attempt(std::string_view input) const;

private:
    struct Failure {
        TestOutcome outcome;
        Message reason;
    };

    [[nodiscard]] std::optional<Failure> failure_of(const sandbox::Run& run) const;

    const sandbox::Sandbox& sandbox_;
    const task::Task& task_;
    const languages::Toolchain& toolchain_;
    Language language_;
    sandbox::Job job_;
    task::Options options_{fastio::fastest_engine()};
};

}  // namespace trojka::judge
