// All that is known of one submission. Nothing here is worded yet, so one result can be shown in
// either language, to its student or to the coach.
#pragma once

#include <optional>
#include <string>
#include <tuple>
#include <variant>
#include <vector>

#include "trojka/diagnose/note.hpp"
#include "trojka/judge/judgement.hpp"

namespace trojka::submission {

struct Source {
    /// The extension tells the language. A path with none of theirs names an executable.
    std::string path{};
    std::string text{};
    /// The student's other files that the source is built with.
    sandbox::Files companions{};
};

/// The likeliest note names a cause. Without one, students who fail the same smallest test in the
/// same way are likely to share a mistake.
struct Cause {
    std::variant<diagnose::Kind, judge::TestOutcome, judge::Status> kind;
    /// The test's name, or for a pattern the key of its phrase.
    std::string test{};

    bool operator<(const Cause& other) const {
        return std::tie(kind, test) < std::tie(other.kind, other.test);
    }
};

/// What a run may quote of a grader that students are not given. The machine code of C and C++
/// quotes it only in a failed assertion. Other programs lie beside its text or its bytecode.
enum class Secret { nothing, errors, all_printed };

struct Result {
    judge::Judgement judgement;
    /// This is empty if nothing was handed in.
    Source source{};
    /// Why the program loses points, with the likeliest cause first.
    diagnose::Notes notes{};
    /// The smallest failing test, which the notes rest on.
    std::optional<judge::ShownRun> failure{};
    /// If only some tests were asked for, these are their runs, and there is no score.
    std::vector<judge::ShownRun> runs{};
    Secret secret = Secret::nothing;
    /// What held on every wrong output. It is kept for the notes, which may be looked for later.
    std::optional<diagnose::Note> pattern{};

    [[nodiscard]] std::optional<Cause> cause() const;
};

/// The scored tests of a lesson are hidden unless the coach opens them.
enum class Tests { open, hidden };

/// Leaves only what a student may see. That never includes what a checker wrote for the judges. Of
/// a hidden test it is the verdict, the score, the time and the memory, and no text from the run.
Result for_student(Result result, Tests tests);
judge::TestResult for_student(judge::TestResult test, Tests tests);

/// Each value has a fixed key, which scripts and stored results know it by.
const char* key_of(judge::TestOutcome outcome);
const char* key_of(judge::Status status);
const char* key_of(diagnose::Kind kind);

/// Finds the value that has this key.
template <class Kind>
std::optional<Kind> with_key(const std::string& key) {
    for (int value = 0; const char* const known = key_of(static_cast<Kind>(value)); ++value) {
        if (key == known) return static_cast<Kind>(value);
    }
    return std::nullopt;
}

}  // namespace trojka::submission
