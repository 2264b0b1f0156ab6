// Finds one way in which every wrong output differs from its answer. It reads the outputs as the
// tests are judged, so it needs no run of its own.
//
// Each pattern weighs each different pair of an output and an answer. One pair that does not fit
// rules the pattern out. A pair that could fit by chance weighs little, and a pattern is named only
// once its pairs weigh enough. The work is nearly linear in the texts, and stops when no pattern is
// left, which for most programs is after the first wrong output.
#pragma once

#include <optional>
#include <set>

#include "trojka/diagnose/note.hpp"
#include "trojka/judge/test_runner.hpp"

namespace trojka::diagnose {

/// Whether an output may be right though it differs from the answer in its words.
bool has_checker(const task::Task& task, const task::Test& test);

class Patterns {
public:
    /// The source must outlive this object.
    explicit Patterns(std::string_view source);

    /// Only a run whose output was checked, and lost points, counts.
    void add(const judge::RunnableTask& task, const task::Test& test, const judge::TestRun& run);
    void add(const std::string& output, const std::string& answer, bool has_checker = false);

    [[nodiscard]] std::optional<Note> note() const;

private:
    std::string_view source_;
    /// A pattern that is ruled out has no weight.
    std::vector<std::optional<int>> weights_;
    std::set<std::size_t> seen_;
    std::optional<std::string> first_output_;
};

/// Whether the pattern is one of how the text is written, which the line that prints it decides.
bool is_of_form(const Note& pattern);

/// Gives the value of `compare` or the key in trojka.yaml that would accept the pattern, or null.
const char* setting_that_accepts(const Note& pattern);

}  // namespace trojka::diagnose
