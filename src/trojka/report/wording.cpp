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

void add_texts(document::Document& document, const judge::Failure& run) {
    add_excerpt(document, phrases::input, run.input);
    add_excerpt(document, phrases::programs_output, run.output);
    add_excerpt(document, phrases::right_output, run.answer);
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
                       name_of(lowest->outcome).phrase, reason_of(*lowest), subtask);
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

const Name& name_of(TestOutcome outcome) {
    static constexpr auto in_order = std::to_array<Name>({
        {"accepted", phrases::outcome_accepted},
        {"partial", phrases::outcome_partial},
        {"wrong", phrases::outcome_wrong},
        {"time-limit", phrases::outcome_time_limit},
        {"memory-limit", phrases::outcome_memory_limit},
        {"output-limit", phrases::outcome_output_limit},
        {"runtime-error", phrases::outcome_runtime_error},
        {"skipped", phrases::outcome_skipped},
    });
    return in_order.at(static_cast<std::size_t>(outcome));
}

const Name& name_of(Status status) {
    static constexpr auto in_order = std::to_array<Name>({
        {"judged", phrases::status_judged},
        {"compile-error", phrases::status_compile_error},
        {"missing", phrases::status_missing},
        {"ungraded", phrases::status_ungraded},
    });
    return in_order.at(static_cast<std::size_t>(status));
}

const Name& name_of(diagnose::Kind kind) {
    static constexpr auto in_order = std::to_array<Name>({
        {"crash", phrases::note_crash},
        {"warning", phrases::note_warning},
        {"overflow", phrases::note_overflow},
        {"file-io", phrases::note_file_io},
        {"extra-output", phrases::note_extra_output},
        {"portability", phrases::note_portability},
        {"source", phrases::note_source},
        {"memory", phrases::note_memory},
        {"slow", phrases::note_slow},
    });
    return in_order.at(static_cast<std::size_t>(kind));
}

Message points_of(double points) { return text::number(task::points_text(points)); }

Message out_of(double points, double most) {
    return Message(phrases::out_of, points_of(points), points_of(most));
}

Message mark_of(Status status, double points) {
    return status == Status::judged ? points_of(points) : Message(name_of(status).phrase);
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
            return result.usage.over_cpu
                       ? Message(phrases::over_cpu, seconds_of(limits.cpu_seconds))
                       : Message(phrases::over_wall, seconds_of(limits.wall_seconds));
        case TestOutcome::runtime_error: return crash(result);
        case TestOutcome::skipped: return Message(phrases::skipped);
        default: return {};
    }
}

Message message_of(const judge::Judgement& judgement) {
    if (judgement.status != Status::judged || !judgement.cause.empty()) return judgement.cause;
    const auto& [language, description, time_factor, limits, assumed] = judgement.conditions;
    Message message(phrases::limits, description, seconds_of(limits.cpu_seconds),
                    limits.memory_bytes / mebibyte);
    if (time_factor != 1) message = Message(phrases::longer_time, message, language, time_factor);
    return assumed.empty()
               ? message
               : Message(phrases::then_assumed, message, Message(phrases::assumed, assumed));
}

document::Document failure_document(const judge::Failure& failure) {
    document::Document document;
    add_texts(document, failure);
    document.heading(phrases::explanation);
    // A task's explanation of a checked output begins with the verdict.
    if (failure.explanation.parts.empty())
        document.paragraph(task::phrases::verdict, reason_of(failure.result));
    document.add(failure.explanation);
    return document;
}

document::Document titled_failure(const judge::Failure& failure, const Phrase& of_sample,
                                  const Phrase& of_test) {
    document::Document document;
    document.heading(failure.subtask == 0 ? of_sample : of_test, failure.result.name,
                     failure.subtask);
    document.add(failure_document(failure));
    return document;
}

document::Document test_document(const Message& title, const judge::Failure& run) {
    const bool is_right = run.result.outcome == TestOutcome::accepted;
    document::Document document;
    document.add(
        document::Paragraph{Message(phrases::titled_verdict, title,
                                    name_of(run.result.outcome).phrase, reason_of(run.result)),
                            is_right ? Tone::good : Tone::bad});
    add_texts(document, run);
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
            table.rows.push_back(
                summary_row(Message(++number), out_of(points, max_points), points == 0, tests));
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
            {cells(test.name, name_of(test.outcome).phrase,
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
