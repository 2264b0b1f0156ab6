// What a program's tests earned.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "trojka/portable/verdict.hpp"

namespace trojka::task {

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

/// What one test earned.
struct Mark {
    TestOutcome outcome = TestOutcome::skipped;
    Score score{};
    /// The points, if the checker named them.
    std::optional<double> points{};

    /// A partial answer passes too, and so does a failed run whose output got the whole score.
    [[nodiscard]] bool passed() const {
        return outcome <= TestOutcome::partial ||
               (outcome != TestOutcome::wrong && score == Score(1, 1));
    }
};

/// The marks of the samples, and then those of each subtask.
using Marks = std::vector<std::vector<Mark>>;

/// Rounds to six decimals, which is what judges keep, so that three thirds are whole.
double rounded(double points);

/// Writes points such as 17.5 or 33.33.
std::string points_text(double points);

}  // namespace trojka::task
