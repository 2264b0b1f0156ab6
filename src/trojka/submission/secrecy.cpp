#include "trojka/submission/secrecy.hpp"

#include "trojka/diagnose/phrases.hpp"
#include "trojka/judge/grader.hpp"
#include "trojka/submission/phrases.hpp"

namespace trojka::submission {
namespace {

void hold_back(judge::TestResult& test, Secret secret) {
    test.last_error_line.clear();
    if (secret != Secret::all_printed) return;
    // A checker's reason may quote the output.
    if (judge::was_checked(test.outcome) || test.outcome == judge::TestOutcome::runtime_error)
        test.checker_reason = Message(phrases::held_back);
    test.is_for_judges = false;
    test.usage.exit_code = test.usage.signal = 0;
}

}  // namespace

Secret secret_of(const task::Task& task, const std::string& path) {
    const auto grader = judge::grader_for(task, path);
    if (!grader) return Secret::nothing;
    if (judge::language_refusal(task, path, judge::Whose::handed_out).empty() &&
        judge::grader_for(task, path, judge::Whose::handed_out)->files == grader->files)
        return Secret::nothing;
    return languages::toolchain_for(path)->modules == languages::Modules::linked
               ? Secret::errors
               : Secret::all_printed;
}

judge::ShownRun without_secret(judge::ShownRun run, Secret secret) {
    if (secret == Secret::nothing) return run;
    hold_back(run.result, secret);
    run.errors = {};
    if (secret == Secret::errors) return run;
    return {.result = run.result,
            .input = run.input,
            .output = {"…\n", 1},
            .answer = run.answer,
            .errors = {},
            .subtask = run.subtask};
}

Result without_secret(Result result) {
    const Secret secret = result.secret;
    if (secret == Secret::nothing) return result;
    for (std::size_t subtask = 0; subtask <= result.judgement.subtasks.size(); ++subtask) {
        for (judge::TestResult& test : result.judgement.tests_of(subtask)) hold_back(test, secret);
    }
    for (judge::ShownRun& run : result.runs) run = without_secret(run, secret);
    if (result.failure) result.failure = without_secret(*result.failure, secret);
    for (diagnose::Note& note : result.notes) {
        if (secret == Secret::all_printed || note.message.phrase() == &diagnose::phrases::exception)
            note.message = note.fixed_words;
    }
    return result;
}

}  // namespace trojka::submission
