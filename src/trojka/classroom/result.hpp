// All that is known of one submission, and the bytes that keep it between runs.
#pragma once

#include "trojka/diagnose/note.hpp"
#include "trojka/judge/judgement.hpp"

namespace trojka::classroom {

/// Why a submission loses points.
struct Help {
    diagnose::Notes notes{};
    std::optional<judge::Failure> smallest_failure{};
};

/// The likeliest note names a cause. Without one, the smallest failure's outcome or the status
/// does.
using Cause = std::variant<diagnose::Kind, judge::TestOutcome, judge::Status>;

struct Result {
    judge::Judgement judgement;
    Help help{};
    /// The source's path within the hand-in, and its text. Both are empty if there is none.
    std::string path{};
    std::string source{};

    [[nodiscard]] std::optional<Cause> cause() const {
        if (!help.notes.empty()) return help.notes[0].kind;
        if (help.smallest_failure) return help.smallest_failure->result.outcome;
        if (judgement.status == judge::Status::compile_error) return judgement.status;
        return std::nullopt;
    }
};

/// The bytes hold every message in both languages. Only this build of trojka can read them.
template <class Value>
std::string to_bytes(const Value& value);

/// The messages of the value that comes back are in one language.
template <class Value>
Value from_bytes(const std::string& bytes, Language language);

}  // namespace trojka::classroom
