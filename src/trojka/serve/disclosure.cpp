#include "trojka/serve/disclosure.hpp"

#include "trojka/report/html.hpp"
#include "trojka/report/json.hpp"
#include "trojka/report/wording.hpp"
#include "trojka/serve/phrases.hpp"

namespace trojka::serve {
namespace {

using judge::TestOutcome;

constexpr const char* students_message = "students_message";
constexpr const char* hidden_message = "hidden_message";
/// A result without this key has no such messages, so any of its words may be for the coach alone.
constexpr const char* is_marked = "is_marked_for_students";

void mark_tests(Json& entries, const std::vector<judge::TestResult>& tests, Language language) {
    for (std::size_t index = 0; index < tests.size(); ++index) {
        if (!tests[index].is_for_judges) continue;
        judge::TestResult test = tests[index];
        test.drop_reason_for_judges();
        entries[index][students_message] = test.checker_reason.text(language);
    }
}

/// The message of any other verdict only names a limit. Even an exit code is the program's to
/// choose.
bool quotes_the_run(const Json& test) {
    const TestOutcome outcome =
        report::with_key(test["verdict"].get<std::string>(), TestOutcome::skipped).value();
    return judge::was_checked(outcome) || outcome == TestOutcome::runtime_error;
}

void disclose_tests(Json& tests, bool are_hidden, Language language) {
    for (Json& test : tests) {
        test["message"] = are_hidden && quotes_the_run(test)
                              ? Message(phrases::hidden_test).text(language)
                              : test.value(students_message, test["message"].get<std::string>());
        test.erase(students_message);
    }
}

std::vector<judge::TestResult> results_in(const Json& tests) {
    constexpr int million = 1'000'000;
    std::vector<judge::TestResult> results;
    for (const Json& test : tests) {
        results.push_back(
            {.name = test["name"],
             .outcome =
                 report::with_key(test["verdict"].get<std::string>(), TestOutcome::skipped).value(),
             .score = {static_cast<int>(test["score"].get<double>() * million), million},
             .usage = {test["cpu_seconds"],
                       static_cast<std::uint64_t>(test["peak_mib"].get<double>() *
                                                  sandbox::mebibyte)},
             .checker_reason = Message(test["message"].get<std::string>())});
    }
    return results;
}

}  // namespace

Json stored_judgement(const classroom::Result& result, Language language) {
    const auto& [notes, failure] = result.help;
    Json object = report::judgement_json(result.judgement, language);
    object[is_marked] = true;
    mark_tests(object["samples"], result.judgement.samples, language);
    for (std::size_t index = 0; index < result.judgement.subtasks.size(); ++index)
        mark_tests(object["subtasks"][index]["tests"], result.judgement.subtasks[index].tests,
                   language);
    object["notes"] = report::notes_json(notes, language);
    for (std::size_t index = 0; index < notes.size() && failure && failure->subtask > 0; ++index)
        object["notes"][index][hidden_message] =
            Message(phrases::on_a_hidden_test, notes[index].fixed_words).text(language);
    return object;
}

Json disclosed_judgement(Jury& jury, const Submission& submission, Language language) {
    const std::optional<std::string> text =
        jury.lesson.text(submission.id, Text::judgement, language);
    if (!text) return {};
    Json object = Json::parse(*text);
    const task::Task* const task = jury.task_named(submission.task);
    const bool is_unmarked = object.erase(is_marked) == 0;
    const bool hides_all = is_unmarked && (task == nullptr || task->facts.format == "kattis");
    const bool hides = hides_all || task == nullptr || !jury.opens_tests;
    disclose_tests(object["samples"], hides_all, language);
    for (Json& subtask : object["subtasks"]) disclose_tests(subtask["tests"], hides, language);
    // The words of a checker that failed may quote a test too.
    if (object["status"] == "ungraded")
        object["message"] = Message(phrases::judge_failed).text(language);
    for (Json& note : object["notes"]) {
        if (is_unmarked && object["status"] == "judged" && !submission.is_trial) {
            const auto kind =
                report::with_key(note["kind"].get<std::string>(), diagnose::Kind::slow).value();
            note[hidden_message] =
                Message(phrases::on_a_hidden_test, report::name_of(kind).phrase).text(language);
        }
        if (hides) note["message"] = note.value(hidden_message, note["message"].get<std::string>());
        note.erase(hidden_message);
    }
    return object;
}

report::Html disclosed_report(Jury& jury, const Submission& submission, Language language) {
    const auto text_of = [&](Text kind) {
        return jury.lesson.text(submission.id, kind, language).value_or("");
    };
    const Json object = disclosed_judgement(jury, submission, language);
    if (object.is_null()) return {};
    const bool is_judged = object["status"] == "judged";
    // A run on the samples is stored as a student may see it.
    if (submission.is_trial && is_judged) return {text_of(Text::report)};

    diagnose::Notes notes;
    for (const Json& note : object["notes"])
        notes.push_back({{},
                         note["line"].is_number() ? note["line"].get<std::size_t>() : 0,
                         Message(note["message"].get<std::string>())});
    judge::Judgement judgement{
        .status =
            report::with_key(object["status"].get<std::string>(), judge::Status::ungraded).value(),
        .cause = Message(object["message"].get<std::string>())};
    if (is_judged) {
        judgement.samples = results_in(object["samples"]);
        judgement.points = object["score"];
        judgement.max_points = object["max_score"];
        for (const Json& subtask : object["subtasks"])
            judgement.subtasks.push_back(
                {subtask["score"], subtask["max_score"], results_in(subtask["tests"])});
    }
    return {report::result_fragment({judgement, notes, text_of(Text::source)}, language).markup +
            (is_judged ? text_of(jury.counterexample_kind()) : "")};
}

}  // namespace trojka::serve
