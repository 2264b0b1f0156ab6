// What the judge finds. Messages are already worded, in valid UTF-8 with no control character
// but a line break.
#pragma once

#include <string>
#include <vector>

#include "trojka/document/document.hpp"
#include "trojka/portable/verdict.hpp"

namespace trojka::judge {

enum class TestOutcome {
    accepted,
    partial,
    wrong,
    time_limit,
    memory_limit,
    output_limit,
    runtime_error,
    skipped
};

/// Whether the program ended well, so that the checker saw its output.
constexpr bool was_checked(TestOutcome outcome) { return outcome <= TestOutcome::wrong; }

struct TestResult {
    std::string name;
    TestOutcome outcome = TestOutcome::skipped;
    Score score{};
    double cpu_seconds = 0;
    double peak_mib = 0;
    std::string message{};
};

struct SubtaskResult {
    Score points;
    int max_points = 0;
    std::vector<TestResult> tests{};
};

enum class Status { judged, compile_error, missing, ungraded };

struct Judgement {
    Status status = Status::ungraded;
    /// The limits that applied, or why no test ran.
    std::string message;
    std::vector<TestResult> samples{};
    /// With no tests unless the program was judged.
    std::vector<SubtaskResult> subtasks{};
    /// Empty unless the settings asked for it.
    document::Document first_failure{};

    [[nodiscard]] Score points() const {
        Score sum;
        for (const SubtaskResult& subtask : subtasks) sum = sum + subtask.points;
        return sum;
    }

    [[nodiscard]] int max_points() const {
        int sum = 0;
        for (const SubtaskResult& subtask : subtasks) sum += subtask.max_points;
        return sum;
    }

    [[nodiscard]] bool has_full_marks() const { return points() == Score(max_points(), 1); }
};

}  // namespace trojka::judge
