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

/// The likeliest note names a cause. Without one, students who fail the same smallest test in the
/// same way are likely to share a mistake.
struct Cause {
    std::variant<diagnose::Kind, judge::TestOutcome, judge::Status> kind;
    std::string test{};

    bool operator<(const Cause& other) const {
        return std::tie(kind, test) < std::tie(other.kind, other.test);
    }
};

struct Result {
    judge::Judgement judgement;
    Help help{};
    /// The source's path within the hand-in, and its text. Both are empty if there is none.
    std::string path{};
    std::string source{};
    /// The student's other files that the source is built with.
    sandbox::Files companions{};

    [[nodiscard]] std::optional<Cause> cause() const {
        if (!help.notes.empty()) return Cause{help.notes[0].kind};
        if (const auto& failure = help.smallest_failure)
            return Cause{failure->result.outcome, failure->result.name};
        if (judgement.status == judge::Status::compile_error) return Cause{judgement.status};
        return std::nullopt;
    }
};

/// The bytes hold every message in both languages. Only this build of trojka can read them.
template <class Value>
std::string to_bytes(const Value& value);

template <class Value>
Value from_bytes(const std::string& bytes);

}  // namespace trojka::classroom
