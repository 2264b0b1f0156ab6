#include "trojka/submission/result.hpp"

#include <array>

#include "trojka/submission/phrases.hpp"

namespace trojka::submission {
namespace {

using judge::TestOutcome;

/// Gives null for a value past the last.
template <class Kind>
const char* key_among(std::initializer_list<const char*> keys, Kind value) {
    const auto index = static_cast<std::size_t>(value);
    return index < keys.size() ? std::data(keys)[index] : nullptr;
}

}  // namespace

std::optional<Cause> Result::cause() const {
    if (judgement.status == judge::Status::compile_error) return Cause{judgement.status};
    if (!notes.empty() && notes[0].kind == diagnose::Kind::pattern)
        return Cause{notes[0].kind, std::string(notes[0].fixed_words.phrase()->key())};
    if (!notes.empty()) return Cause{notes[0].kind};
    if (failure) return Cause{failure->result.outcome, failure->result.name};
    return std::nullopt;
}

judge::TestResult for_student(judge::TestResult test, Tests tests) {
    if (test.is_for_judges) test.checker_reason = Message(phrases::no_reason);
    if (tests == Tests::open) return test;
    // The reason for any other verdict only names a limit. Even an exit code is the program's to
    // choose.
    if (judge::was_checked(test.outcome) || test.outcome == TestOutcome::runtime_error)
        test.checker_reason = Message(phrases::hidden_test);
    test.last_error_line.clear();
    test.usage.exit_code = test.usage.signal = 0;
    return test;
}

Result for_student(Result result, Tests tests) {
    const auto is_hidden = [&](std::size_t subtask) {
        return tests == Tests::hidden && subtask > 0;
    };
    for (std::size_t subtask = 0; subtask <= result.judgement.subtasks.size(); ++subtask) {
        for (judge::TestResult& test : result.judgement.tests_of(subtask))
            test = for_student(std::move(test), subtask == 0 ? Tests::open : tests);
    }
    std::erase_if(result.runs, [&](const judge::ShownRun& run) { return is_hidden(run.subtask); });
    for (judge::ShownRun& run : result.runs) run.result = for_student(run.result, Tests::open);
    if (!result.failure) return result;
    result.failure->result = for_student(result.failure->result, Tests::open);
    if (!is_hidden(result.failure->subtask)) return result;
    result.failure.reset();
    for (diagnose::Note& note : result.notes)
        note.message = Message(phrases::on_a_hidden_test, note.fixed_words);
    return result;
}

const char* key_of(TestOutcome outcome) {
    return key_among({"accepted", "partial", "wrong", "time-limit", "memory-limit", "output-limit",
                      "runtime-error", "skipped"},
                     outcome);
}

const char* key_of(judge::Status status) {
    return key_among({"judged", "compile-error", "missing", "ungraded"}, status);
}

const char* key_of(diagnose::Kind kind) {
    return key_among({"crash", "warning", "overflow", "file-io", "extra-output", "portability",
                      "source", "memory", "slow", "pattern", "suspect"},
                     kind);
}

}  // namespace trojka::submission
