#include "trojka/report/task_reports.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <span>

#include "trojka/report/console.hpp"
#include "trojka/report/json.hpp"
#include "trojka/report/phrases.hpp"
#include "trojka/report/wording.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::report {
namespace {

using Finding = judge::ExampleResult::Finding;

/// A finding has a fixed key for scripts and a phrase for people.
struct Name {
    const char* key;
    const Phrase& phrase;
};

const Name& finding_name(Finding finding) {
    static constexpr auto in_order = std::to_array<Name>({
        {"as-declared", phrases::finding_as_declared},
        {"differs", phrases::finding_differs},
        {"declares-nothing", phrases::finding_declares_nothing},
        {"not-run", phrases::finding_not_run},
    });
    return in_order.at(static_cast<std::size_t>(finding));
}

/// Says why a solution has no score, or where it first fails.
Message what_happened(const judge::ExampleResult& result) {
    const judge::Judgement& judgement = result.judgement;
    if (result.finding == Finding::not_run) return Message(phrases::cannot_run);
    if (judgement.status == judge::Status::compile_error) return mark_of(judgement.status, 0);
    if (judgement.status != judge::Status::judged) return judgement.cause;
    const document::Document document = score_document(judgement);
    const auto* const first_loss = document.first<document::Paragraph>();
    return first_loss == nullptr ? Message(phrases::passes_all) : first_loss->text;
}

struct TaskKind {
    const char* name;
    const Phrase& words;
};

/// A task that only limits the languages has a grader with no files.
TaskKind kind_of(const task::Task& task) {
    if (task.is_interactive()) return {"interactive", phrases::interactive_kind};
    const auto has_files = [](const auto& named) { return !named.second.files.empty(); };
    if (task.grader && std::ranges::any_of(task.grader->by_language, has_files))
        return {"grader", phrases::grader_kind};
    return {"batch", phrases::batch_kind};
}

}  // namespace

void print_assumptions(const classroom::Tasks& tasks, const judge::Settings& settings,
                       Language language) {
    for (const task::Task* task : tasks) {
        if (const Message assumed = judge::assumptions(task->facts, settings); !assumed.empty())
            print_diagnostic(
                Message(phrases::named, task->facts.name, Message(phrases::assumed, assumed)),
                language);
    }
}

document::Document info_document(const task::Task& task) {
    const task::Facts& facts = task.facts;
    const auto stream_or = [](const std::string& name) {
        return name.empty() ? Message(phrases::standard_stream) : Message(name);
    };
    const auto has = [](bool ability) { return Message(ability ? phrases::yes : phrases::no); };
    document::Table properties{{}, "ll"};
    const auto add = [&](const Phrase& name, const auto& value) {
        properties.rows.push_back({document::cells(name, value)});
    };
    add(phrases::name, facts.name);
    add(phrases::format, facts.format);
    add(phrases::task_kind, kind_of(task).words);
    add(phrases::time, facts.seconds == 0
                           ? Message(phrases::not_measured)
                           : Message(phrases::seconds, text::number(text::decimal(facts.seconds))));
    add(phrases::memory, Message(phrases::mebibytes, facts.memory_mib));
    add(phrases::input, stream_or(facts.files.input));
    add(phrases::output, stream_or(facts.files.output));
    add(phrases::validator, has(task.can_validate()));
    add(phrases::right_solution, has(task.can_solve()));

    document::Table subtasks{
        document::cells(phrases::subtask, phrases::points, phrases::tests, std::string()), "lrrl"};
    if (!task.samples.empty())
        subtasks.rows.push_back(
            {document::cells(phrases::samples, std::string(), task.samples.size())});
    for (std::size_t number = 1; number <= task.subtasks.size(); ++number) {
        const task::Subtask& subtask = task.subtasks[number - 1];
        subtasks.rows.push_back({document::cells(
            number, points_of(subtask.points), task.tests_of(number).size(), subtask.constraint)});
    }
    subtasks.rows.push_back({document::cells(phrases::total, points_of(task.max_points())), false,
                             document::Tone::strong});
    document::Document document{{document::Heading{Message(facts.title)}, properties, subtasks}};
    if (facts.assumed.empty()) return document;
    document::Table assumed{{}, "ll"};
    for (const auto& [key, message] : facts.assumed)
        assumed.rows.push_back({document::cells(key, message)});
    document.heading(phrases::assumed_heading);
    document.add(assumed);
    return document;
}

nlohmann::ordered_json info_json(const task::Task& task, Language language) {
    const task::Facts& facts = task.facts;
    nlohmann::ordered_json object{
        {"name", facts.name},
        {"title", facts.title},
        {"format", facts.format},
        {"kind", kind_of(task).name},
        {"max_score", score_json(task::rounded(task.max_points()))},
        {"seconds", facts.seconds == 0 ? nullptr : score_json(facts.seconds)},
        {"memory_mib", facts.memory_mib},
        {"assumed", nlohmann::ordered_json::array()},
        {"message", judge::assumptions(facts, {}).text(language)}};
    for (const task::Assumption& assumption : facts.assumed)
        object["assumed"].push_back(assumption.key);
    for (const task::Subtask& subtask : task.subtasks)
        object["subtasks"].push_back({{"max_score", score_json(task::rounded(subtask.points))},
                                      {"tests", subtask.tests.size()}});
    return object;
}

document::Document selftest_document(const task::Task& task, const judge::Settings& settings,
                                     const judge::Selftest& found) {
    const std::vector<judge::ExampleResult>& results = found.solutions;
    constexpr std::array tones{document::Tone::good, document::Tone::bad, document::Tone::plain,
                               document::Tone::plain};
    document::Table table{document::cells(phrases::solution, phrases::declares, phrases::points,
                                          phrases::verdict_header),
                          "llrl"};
    document::Document differences;
    for (const judge::ExampleResult& result : results) {
        const std::string path = text::printable(result.example.path.substr(
            result.example.path.starts_with("submissions/") ? result.example.path.find('/') + 1
                                                            : 0));
        const bool has_score = result.judgement.status == judge::Status::judged;
        table.rows.push_back(
            {document::cells(path, result.example.declared,
                             has_score ? points_of(result.judgement.points) : Message(),
                             finding_name(result.finding).phrase),
             false, tones.at(static_cast<std::size_t>(result.finding))});
        if (result.finding == Finding::differs)
            differences.paragraph(phrases::named, path, what_happened(result));
    }
    document::Document document;
    if (!results.empty()) document.add(table);
    document.add(differences);
    constexpr std::size_t most_shown = 10;
    for (const Message& fault :
         std::span(found.invalid).first(std::min(found.invalid.size(), most_shown)))
        document.add(document::Paragraph{fault, document::Tone::bad});
    if (found.invalid.size() > most_shown)
        document.paragraph(phrases::invalid_count, found.invalid.size());
    if (found.invalid.empty() && task.can_validate()) document.paragraph(phrases::all_valid);
    for (const Message& warning : found.warnings)
        document.add(
            document::Paragraph{Message(phrases::warning, warning), document::Tone::middling});
    if (std::ranges::count(results, Finding::not_run, &judge::ExampleResult::finding) > 0)
        document.paragraph(phrases::named, finding_name(Finding::not_run).phrase,
                           phrases::cannot_run);
    if (const Message assumed = judge::assumptions(task.facts, settings); !assumed.empty())
        document.paragraph(phrases::assumed, assumed);
    return document;
}

nlohmann::ordered_json selftest_json(const judge::Selftest& found, Language language) {
    const auto list_of = [&](const std::vector<Message>& messages) {
        nlohmann::ordered_json list = nlohmann::ordered_json::array();
        for (const Message& message : messages)
            list.push_back({{"message", message.text(language)}});
        return list;
    };
    nlohmann::ordered_json object{{"passed", found.has_passed()},
                                  {"invalid", list_of(found.invalid)},
                                  {"warnings", list_of(found.warnings)},
                                  {"solutions", nlohmann::ordered_json::array()}};
    for (const judge::ExampleResult& result : found.solutions) {
        const bool has_score = result.judgement.status == judge::Status::judged;
        object["solutions"].push_back(
            {{"path", text::valid_utf8(result.example.path)},
             {"declared", result.example.declared},
             {"finding", finding_name(result.finding).key},
             {"score", has_score ? score_json(result.judgement.points) : nullptr},
             {"message", what_happened(result).text(language)}});
    }
    return object;
}

}  // namespace trojka::report
