// What happened when a program was judged. Nothing here is worded yet, so report/ can show one
// judgement in either language.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "trojka/document/document.hpp"
#include "trojka/sandbox/job.hpp"
#include "trojka/task/example.hpp"
#include "trojka/task/marks.hpp"

namespace trojka::judge {

using task::TestOutcome;

/// Whether the program ended well, so that the checker saw its output.
constexpr bool was_checked(TestOutcome outcome) { return outcome <= TestOutcome::wrong; }

struct TestResult {
    std::string name;
    TestOutcome outcome = TestOutcome::skipped;
    Score score{};
    sandbox::Limits limits{};
    sandbox::Usage usage{};
    /// The checker's reason for the score, if the checker saw the output.
    Message checker_reason{};
    /// The last line that a crashing program wrote to standard error, made printable.
    std::string last_error_line{};
    /// The points, if the checker named them.
    std::optional<double> points{};
    /// Whether the checker wrote its reason for the judges alone.
    bool is_for_judges = false;

    [[nodiscard]] task::Mark mark() const { return {outcome, score, points}; }
};

/// The start of a text, as printable lines.
struct Excerpt {
    std::string lines;
    std::size_t whole_bytes = 0;
    bool is_whole = true;
};

/// A run of one test, with what a student needs to see of it. It stays small however large the test
/// is.
struct ShownRun {
    TestResult result;
    Excerpt input;
    Excerpt output;
    /// One right output.
    Excerpt answer;
    /// What the program wrote to standard error.
    Excerpt errors;
    /// The task's explanation, which is empty if the task has none or saw no output.
    document::Document explanation{};
    /// The test's subtask, numbered from 1, or 0 for a sample.
    std::size_t subtask = 0;
    /// For an interactive task this takes the place of the output and the answer.
    document::Document dialogue{};
    /// Where a wrong output first differs from the answer, if that can be told.
    document::Document difference{};
};

struct SubtaskResult {
    double points = 0;
    double max_points = 0;
    std::vector<TestResult> tests{};
};

/// The language of a program, and the limits that each of its tests had.
struct Conditions {
    std::string language;
    /// Names the language together with any dialect or main class that was chosen.
    Message description{};
    /// The task's time limit was multiplied by this factor, for a slow language.
    unsigned time_factor = 1;
    sandbox::Limits limits{};
    /// Lists what the score rests on that the task does not state. It may be empty.
    Message assumed{};
};

enum class Status { judged, compile_error, missing, ungraded };

struct Judgement {
    Status status = Status::ungraded;
    /// Why no test ran, unless the status is `judged`.
    Message cause{};
    Conditions conditions{};
    std::vector<TestResult> samples{};
    /// The subtasks hold no tests unless the status is `judged`.
    std::vector<SubtaskResult> subtasks{};
    double points = 0;
    double max_points = 0;

    [[nodiscard]] bool has_full_marks() const { return points >= max_points; }
    [[nodiscard]] task::Marks marks() const;

    /// Gives the samples for 0, and otherwise the tests of the subtask with this number.
    std::vector<TestResult>& tests_of(std::size_t number) {
        return number == 0 ? samples : subtasks[number - 1].tests;
    }
};

}  // namespace trojka::judge
