// Compiles, judges and diagnoses a submission, for `judge`, `grade` and `serve` alike.
//
// languages/compiler.cpp builds the source, or finds it in the cache. judge/judge.cpp shares the
// tests among threads, and judge/test_runner.cpp hands each to the sandbox, where a supervisor
// (sandbox/monitor.cpp) enforces the limits. The test's Comparison marks the output, and
// task/scoring.cpp adds the marks up. If points were lost, diagnose/diagnose.cpp looks for why.
#pragma once

#include <atomic>
#include <functional>
#include <vector>

#include "trojka/diagnose/diagnose.hpp"
#include "trojka/judge/grader.hpp"
#include "trojka/judge/judge.hpp"
#include "trojka/submission/result.hpp"

namespace trojka::submission {

/// A test, with its subtask, which is 0 for a sample.
using PlacedTest = std::pair<const task::Test*, std::size_t>;

/// The cache of results. A result's key holds all that could change it: the source and its name,
/// the task's files, the settings, the language's programs, and trojka's own file. A fault is an
/// exception, and so is never kept.
struct Memory {
    /// Whether earlier results are passed over. New ones are kept either way.
    bool is_fresh = false;
    /// Counts the judgements that came from the cache.
    std::atomic<std::size_t> reused = 0;
};

struct Options {
    judge::Settings settings{};
    /// Whether a program that loses points gets its smallest failing test, explained.
    bool shows_failure = false;
    /// Whether it gets notes on the cause.
    bool diagnoses = false;
    /// If there are any, only these tests run, and each run is shown.
    std::vector<PlacedTest> only{};
    /// If this is null, every submission is a new run.
    Memory* memory = nullptr;

    judge::Progress progress{};
    judge::Observer observe{};
    /// Receives the result before the notes are looked for, which may take seconds.
    std::function<void(const Result&)> on_score{};
    /// Receives the failing test before the notes too.
    std::function<void(const judge::ShownRun&)> on_failure{};
    /// Says whether other work is waiting, for which the search among edits then gives way.
    std::function<bool()> must_yield{};
};

/// Reads a source, or just names an executable. Throws FileError.
Source source_at(const std::string& path);

/// Compiles a source, and meanwhile generates the task's tests if there are jobs to spare.
languages::Program build(const judge::RunnableTask& task, const Source& source,
                         const judge::Settings& settings, judge::Whose grader = judge::Whose::jury);

/// Throws Fault if the machine or the task fails before the score is known. A later fault only
/// leaves the failing test or some notes out.
Result evaluate(const judge::RunnableTask& task, Source source, const Options& options);

/// Runs a source on an input whose answer is not known. A run that ends well counts as accepted,
/// and any other gets notes. The result has no tests. Only a grader that is handed out is used.
/// In an interactive task the input is a test for the interactor, which rules on the run. Throws
/// UsageError or InputError if the input cannot be such a test.
std::pair<Result, judge::TestRun> run_on(const judge::RunnableTask& task, Source source,
                                         const std::string& input, const judge::Settings& settings);

/// Adds the failing test and the notes to a result that was made without them, by running its
/// smallest failing tests again. With `Tests::hidden` it looks at no other test while a sample
/// fails, since a student may see only those. Gives false if it gave way, and should be called
/// again.
bool add_help(const judge::RunnableTask& task, const Options& options, Result& result,
              Tests tests = Tests::open);

}  // namespace trojka::submission
