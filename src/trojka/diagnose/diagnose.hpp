// Looks for why a program loses points.
//
// No note is a guess. Each one rests on what a tool reported, on an experiment with the program, or
// on a habit that fails on every Linux judge. A wrong algorithm therefore gets no note.
#pragma once

#include <functional>

#include "trojka/diagnose/note.hpp"
#include "trojka/judge/test_runner.hpp"

namespace trojka::diagnose {

/// A program, and the conditions under which it was judged.
struct Subject {
    const judge::RunnableTask& task;
    const languages::Program& program;
    judge::Settings settings;
    /// The pattern that held on every wrong output, as patterns.hpp finds it.
    std::optional<Note> pattern{};
    /// Whether small edits are tried, which runs every test of the task.
    bool tries_edits = false;
    /// The search among edits gives up when this function says that other work is waiting.
    std::function<bool()> must_yield{};
    bool has_passed_a_test = false;
    /// Whether a note may depend on the text of any test's answer, and not only a sample's.
    bool are_answers_open = false;
};

struct FailedTest {
    task::Test test;
    judge::TestRun run;
    std::size_t subtask;
};

/// Keeps the smallest failing test of each outcome, since each outcome may have its own cause.
class SmallestFailures {
public:
    void add(const task::Test& test, const judge::TestRun& run, std::size_t subtask);
    /// The smallest comes first.
    [[nodiscard]] const std::vector<FailedTest>& all() const { return failures_; }

private:
    std::vector<FailedTest> failures_;
};

struct Diagnosis {
    Notes notes;
    /// Whether the machine or the task's checker failed during the search.
    bool had_fault = false;
    /// Whether the search among edits gave way, and so may find more when it is made again.
    bool has_yielded = false;
};

/// Gives the likeliest cause first. Each step has a time limit, and no further test is taken up
/// after ten seconds. The edits take up to 15 more. A fault of the machine only ends the search.
Diagnosis diagnose(const Subject& subject, const SmallestFailures& failures);

}  // namespace trojka::diagnose
