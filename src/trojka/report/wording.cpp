#include "trojka/report/wording.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <iomanip>
#include <sstream>

#include "trojka/task/phrases.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::report {
namespace {

using document::cells;
using document::Table;
using document::Tone;
using judge::Status;
using judge::TestOutcome;
using judge::TestResult;
using sandbox::mebibyte;

double thousandths(double value) { return std::round(value * 1000) / 1000; }

Message seconds_of(double seconds) { return text::number(text::decimal(thousandths(seconds))); }

Message measurement(const Phrase& unit, double value, int decimals) {
    std::ostringstream digits;
    digits << std::fixed << std::setprecision(decimals) << value;
    return Message(unit, text::number(digits.str()));
}

Message time_of(const TestResult& test) {
    return measurement(phrases::seconds, cpu_seconds_of(test), 2);
}

Message memory_of(const TestResult& test) {
    return measurement(phrases::mebibytes, peak_mib_of(test), 0);
}

Message crash(const TestResult& result) {
    const sandbox::Usage& usage = result.usage;
    if (usage.over_processes) return Message(phrases::over_processes, sandbox::max_processes);
    const char* const name = sigabbrev_np(usage.signal);
    Message ending = usage.signal == 0 ? Message(phrases::exited, std::to_string(usage.exit_code))
                                       : Message(phrases::signalled,
                                                 name != nullptr ? "SIG" + std::string(name)
                                                                 : std::to_string(usage.signal));
    if (result.last_error_line.empty()) return ending;
    return Message(phrases::last_error_line, ending, result.last_error_line);
}

void add_excerpt(document::Document& document, const Phrase& heading,
                 const judge::Excerpt& excerpt) {
    document.heading(heading);
    if (excerpt.whole_bytes == 0) return document.paragraph(phrases::nothing_printed);
    document.add(document::Verbatim{excerpt.lines});
    if (!excerpt.is_whole) document.paragraph(phrases::cut_short, excerpt.whole_bytes);
}

void add_texts(document::Document& document, const judge::ShownRun& run) {
    const bool is_interactive = !run.dialogue.parts.empty();
    add_excerpt(document, is_interactive ? phrases::interactors_input : phrases::input, run.input);
    document.add(run.dialogue);
    if (!is_interactive) {
        add_excerpt(document, phrases::programs_output, run.output);
        add_excerpt(document, phrases::right_output, run.answer);
        document.add(run.difference);
    }
    if (run.errors.whole_bytes > 0) add_excerpt(document, phrases::errors, run.errors);
}

Tone tone_of(bool is_full, bool is_zero) {
    if (is_full) return Tone::good;
    return is_zero ? Tone::bad : Tone::middling;
}

/// Describes the first of the tests that score lowest, since that test sets a subtask's points.
void add_loss(document::Document& document, std::size_t subtask,
              const std::vector<TestResult>& tests) {
    constexpr std::size_t most_lines = 8;
    const auto lowest = std::ranges::min_element(tests, {}, [](const TestResult& test) {
        return std::pair(test.outcome == TestOutcome::skipped, test.score);
    });
    if (lowest == tests.end() || lowest->outcome == TestOutcome::accepted ||
        document.parts.size() > most_lines)
        return;
    if (document.parts.empty()) document.heading(phrases::losses);
    document.paragraph(subtask == 0 ? phrases::sample_loss : phrases::subtask_loss, lowest->name,
                       name_of(lowest->outcome), reason_of(*lowest), subtask);
}

Table::Row summary_row(const Message& name, const Message& points, bool is_zero,
                       const std::vector<TestResult>& tests) {
    const auto count = [&](TestOutcome outcome) {
        return static_cast<std::size_t>(std::ranges::count(tests, outcome, &TestResult::outcome));
    };
    const std::size_t right = count(TestOutcome::accepted);
    const std::size_t skipped = count(TestOutcome::skipped);
    return {cells(name, points, Message(phrases::out_of, right, tests.size() - skipped),
                  time_of(std::ranges::max(tests, {}, cpu_seconds_of)),
                  memory_of(std::ranges::max(tests, {}, peak_mib_of)),
                  skipped == 0 ? "" : std::to_string(skipped)),
            false, tone_of(right == tests.size(), is_zero)};
}

}  // namespace

const Phrase& name_of(TestOutcome outcome) {
    constexpr std::array in_order{&phrases::outcome_accepted,      &phrases::outcome_partial,
                                  &phrases::outcome_wrong,         &phrases::outcome_time_limit,
                                  &phrases::outcome_memory_limit,  &phrases::outcome_output_limit,
                                  &phrases::outcome_runtime_error, &phrases::outcome_skipped};
    return *in_order.at(static_cast<std::size_t>(outcome));
}

const Phrase& name_of(Status status) {
    constexpr std::array in_order{&phrases::status_judged, &phrases::status_compile_error,
                                  &phrases::status_missing, &phrases::status_ungraded};
    return *in_order.at(static_cast<std::size_t>(status));
}

const Phrase& name_of(diagnose::Kind kind) {
    constexpr std::array in_order{
        &phrases::note_crash,   &phrases::note_warning,      &phrases::note_overflow,
        &phrases::note_file_io, &phrases::note_extra_output, &phrases::note_portability,
        &phrases::note_source,  &phrases::note_memory,       &phrases::note_slow,
        &phrases::note_pattern, &phrases::note_suspect};
    return *in_order.at(static_cast<std::size_t>(kind));
}

Message words_for(const submission::Cause& cause) {
    if (std::holds_alternative<diagnose::Kind>(cause.kind)) {
        if (const Phrase* const pattern = text::phrase_with_key(cause.test))
            return Message(*pattern);
    }
    const Message kind = std::visit([](auto one) { return Message(name_of(one)); }, cause.kind);
    return cause.test.empty() ? kind : Message(phrases::on_test, kind, cause.test);
}

Message points_of(double points) { return text::number(task::points_text(points)); }

Message out_of(double points, double most) {
    return Message(phrases::out_of, points_of(points), points_of(most));
}

Message mark_of(Status status, double points) {
    return status == Status::judged ? points_of(points) : Message(name_of(status));
}

Message reason_of(const TestResult& result) {
    if (!result.checker_reason.empty()) return result.checker_reason;
    const sandbox::Limits& limits = result.limits;
    switch (result.outcome) {
        case TestOutcome::memory_limit:
            return Message(phrases::over_memory, limits.memory_bytes / mebibyte);
        case TestOutcome::output_limit:
            return Message(phrases::over_output, limits.output_bytes / mebibyte);
        case TestOutcome::time_limit:
            if (result.usage.deadlocked) return Message(phrases::deadlock);
            return result.usage.over_cpu
                       ? Message(phrases::over_cpu, seconds_of(limits.cpu_seconds))
                       : Message(phrases::over_wall, seconds_of(limits.wall_seconds));
        case TestOutcome::runtime_error: return crash(result);
        case TestOutcome::skipped: return Message(phrases::skipped);
        default: return {};
    }
}

Message summary_of(const judge::Judgement& judgement) {
    if (judgement.status != Status::judged || !judgement.cause.empty()) return judgement.cause;
    const auto& [language, description, time_factor, limits, assumed] = judgement.conditions;
    Message message(phrases::limits, description, seconds_of(limits.cpu_seconds),
                    limits.memory_bytes / mebibyte);
    if (time_factor != 1) message = Message(phrases::longer_time, message, language, time_factor);
    return assumed.empty()
               ? message
               : Message(phrases::then_assumed, message, Message(phrases::assumed, assumed));
}

document::Document failure_document(const judge::ShownRun& failure) {
    document::Document document;
    add_texts(document, failure);
    document.heading(phrases::explanation);
    // A task's explanation of a checked output begins with the verdict.
    if (failure.explanation.parts.empty())
        document.paragraph(task::phrases::verdict, reason_of(failure.result));
    document.add(failure.explanation);
    return document;
}

document::Document titled_failure(const judge::ShownRun& failure, bool explains) {
    document::Document document;
    document.heading(failure.subtask == 0 ? phrases::smallest_sample : phrases::smallest_test,
                     failure.result.name, failure.subtask);
    explains ? document.add(failure_document(failure)) : add_texts(document, failure);
    return document;
}

document::Document runs_document(const std::vector<judge::ShownRun>& runs) {
    document::Document document;
    for (const judge::ShownRun& run : runs) {
        const Message title(run.subtask == 0 ? phrases::sample_run : phrases::test_run,
                            run.result.name, run.subtask);
        document.add(document::Paragraph{
            Message(phrases::titled_verdict, title, name_of(run.result.outcome),
                    reason_of(run.result)),
            run.result.outcome == TestOutcome::accepted ? Tone::good : Tone::bad});
        add_texts(document, run);
    }
    return document;
}

document::Document score_document(const submission::Result& result, Language language) {
    const Message message = summary_of(result.judgement);
    document::Document document;
    if (result.judgement.status == Status::judged) {
        document.add(document::Paragraph{message});
    } else {
        // The lines of a compiler's messages must stay as they are.
        document.add(document::Verbatim{message.text(language) + "\n"});
    }
    document.add(result.runs.empty() ? score_document(result.judgement)
                                     : runs_document(result.runs));
    return document;
}

document::Document stress_document(const judge::RunnableTask& task, const stress::Report& report,
                                   bool is_replay) {
    document::Document document;
    if (!report.failing) {
        const Phrase& on_own_task =
            task.seeded_lines().empty() ? phrases::passes_every_test : phrases::passes_new_inputs;
        const Phrase& none = task.built_in != nullptr ? phrases::none_found : on_own_task;
        document.paragraph(is_replay ? phrases::passes : none, report.runs, report.largest_size);
        return document;
    }
    const std::string& input = report.failing->input;
    if (task.built_in != nullptr) {
        document.paragraph(phrases::found, task::Generator::size_of(input), report.runs);
    } else if (is_replay) {
        document.paragraph(phrases::fails_here);
    } else if (report.origin.empty()) {
        document.paragraph(phrases::found_new, report.runs);
    } else {
        document.paragraph(
            input.size() < report.origin_bytes ? phrases::shrunk_from : phrases::smallest_found,
            report.origin, report.origin_bytes);
        if (!task.is_interactive() && (!task.can_validate() || !task.can_solve()))
            document.paragraph(phrases::needs_a_validator);
    }
    if (report.cut_short) document.paragraph(phrases::out_of_time);
    document.add(failure_document(judge::explained(task, report.test, *report.failing)));
    return document;
}

document::Document score_document(const judge::Judgement& judgement) {
    Table table{{}, "lrrrrr"};
    document::Document losses;
    if (judgement.status == Status::judged) {
        if (!judgement.samples.empty())
            table.rows.push_back(
                summary_row(Message(phrases::samples), {}, true, judgement.samples));
        add_loss(losses, 0, judgement.samples);
        std::size_t number = 0;
        for (const auto& [points, max_points, tests] : judgement.subtasks) {
            ++number;
            if (tests.empty()) continue;
            table.rows.push_back(
                summary_row(Message(number), out_of(points, max_points), points == 0, tests));
            add_loss(losses, number, tests);
        }
        table.header = cells(phrases::subtask, phrases::points, phrases::right_tests, phrases::time,
                             phrases::memory);
        if (std::ranges::all_of(table.rows,
                                [](const Table::Row& row) { return row.cells.back().empty(); })) {
            for (Table::Row& row : table.rows) row.cells.pop_back();
        } else {
            table.header.emplace_back(phrases::skipped_tests);
        }
    }
    table.rows.push_back({cells(phrases::total, out_of(judgement.points, judgement.max_points)),
                          false, Tone::strong});
    document::Document document{{std::move(table)}};
    document.add(losses);
    return document;
}

Table test_table(const std::vector<TestResult>& tests) {
    Table table{cells(phrases::test, phrases::verdict_header, phrases::score, phrases::time,
                      phrases::memory, phrases::reason),
                "llrrrl"};
    for (const TestResult& test : tests) {
        const bool ran = test.outcome != TestOutcome::skipped;
        table.rows.push_back(
            {cells(test.name, name_of(test.outcome),
                   ran ? text::number(portable::decimal_text(test.score)) : Message(),
                   ran ? time_of(test) : Message(), ran ? memory_of(test) : Message(),
                   reason_of(test)),
             ran && test.outcome != TestOutcome::accepted});
    }
    return table;
}

std::vector<std::string> lines_of(const std::string& source) {
    constexpr std::size_t longest = 400;
    std::vector<std::string> lines;
    std::istringstream text(source);
    for (std::string line; std::getline(text, line);) {
        std::erase(line, '\r');
        line.resize(std::min(line.size(), longest));
        for (std::size_t tab = 0; (tab = line.find('\t', tab)) != std::string::npos;)
            line.replace(tab, 1, 4, ' ');
        lines.push_back(text::printable(line));
    }
    return lines;
}

document::Document notes_document(const diagnose::Notes& notes, const std::string& source) {
    const std::vector<std::string> lines = lines_of(source);
    document::Document document;
    for (const diagnose::Note& note : notes) {
        const Phrase& heading =
            document.parts.empty() ? phrases::likely_cause : phrases::other_cause;
        if (note.line > 0 && note.line <= lines.size()) {
            const std::string& code = lines[note.line - 1];
            document.add(document::Heading{Message(phrases::at_line, heading, note.line)});
            document.add(document::Verbatim{
                "  " + std::to_string(note.line) + " | " +
                    code.substr(std::min(code.find_first_not_of(' '), code.size())) + "\n",
                Tone::middling});
        } else {
            document.heading(heading);
        }
        document.add(document::Paragraph{note.message, Tone::strong});
    }
    return document;
}

double cpu_seconds_of(const TestResult& result) { return thousandths(result.usage.cpu_seconds); }

double peak_mib_of(const TestResult& result) {
    return thousandths(static_cast<double>(result.usage.peak_bytes) / mebibyte);
}

}  // namespace trojka::report
