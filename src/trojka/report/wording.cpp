#include "trojka/report/wording.hpp"

#include <cmath>
#include <cstring>
#include <sstream>

#include "trojka/report/names.hpp"
#include "trojka/report/phrases.hpp"
#include "trojka/task/phrases.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::report {
namespace {

using judge::TestOutcome;
using sandbox::mebibyte;

double thousandths(double value) { return std::round(value * 1000) / 1000; }

std::string seconds_text(double seconds) { return text::decimal(thousandths(seconds)); }

Message crash(const judge::TestResult& result) {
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

}  // namespace

Message reason_of(const judge::TestResult& result) {
    if (!result.checker_reason.empty()) return result.checker_reason;
    const sandbox::Limits& limits = result.limits;
    switch (result.outcome) {
        case TestOutcome::memory_limit:
            return Message(phrases::over_memory, limits.memory_bytes / mebibyte);
        case TestOutcome::output_limit:
            return Message(phrases::over_output, limits.output_bytes / mebibyte);
        case TestOutcome::time_limit:
            return result.usage.over_cpu
                       ? Message(phrases::over_cpu, seconds_text(limits.cpu_seconds))
                       : Message(phrases::over_wall, seconds_text(limits.wall_seconds));
        case TestOutcome::runtime_error: return crash(result);
        case TestOutcome::skipped: return Message(phrases::skipped);
        default: return {};
    }
}

Message message_of(const judge::Judgement& judgement) {
    if (judgement.status != judge::Status::judged) return judgement.cause;
    const auto& [language, description, time_factor, limits, assumed] = judgement.conditions;
    Message message(phrases::limits, description, seconds_text(limits.cpu_seconds),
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

document::Document test_document(const Message& title, const judge::Failure& run) {
    const bool is_right = run.result.outcome == TestOutcome::accepted;
    document::Document document;
    document.add(
        document::Paragraph{Message(phrases::titled_verdict, title,
                                    name_of(run.result.outcome).phrase, reason_of(run.result)),
                            is_right ? document::Tone::good : document::Tone::bad});
    add_texts(document, run);
    return document;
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
                document::Tone::middling});
        } else {
            document.heading(heading);
        }
        document.add(document::Paragraph{note.message, document::Tone::strong});
    }
    return document;
}

double cpu_seconds_of(const judge::TestResult& result) {
    return thousandths(result.usage.cpu_seconds);
}

double peak_mib_of(const judge::TestResult& result) {
    return thousandths(static_cast<double>(result.usage.peak_bytes) / mebibyte);
}

}  // namespace trojka::report
