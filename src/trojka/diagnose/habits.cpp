// Habits that cost points whatever the program's idea: files, pauses, and text in the output.
#include <algorithm>
#include <sstream>

#include "trojka/diagnose/causes.hpp"
#include "trojka/diagnose/patterns.hpp"
#include "trojka/diagnose/phrases.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::diagnose {
namespace {

/// The file will be made in the program's folder, so its path must stay below that folder.
bool is_file_name(const std::string& text) {
    constexpr std::size_t longest = 200;
    return text.size() < longest && text.find("..") == std::string::npos &&
           find(R"(^[^/].*\.(in|out|txt|dat|inp|IN|OUT|TXT)$)", text);
}

Note printed_text_note(const Source::Literal& literal) {
    return {Kind::extra_output, literal.line,
            Message(phrases::prints_text, text::printable(literal.text.substr(0, 60)))};
}

/// Finds the first word of the output that is also in one of the source's strings.
std::optional<Note> printed_literal(const Source& source, const std::string& output) {
    for (const Match& word : find_all("([^[:space:][:digit:][:punct:]]+)", ends_of(output))) {
        // The word may be part of a number, as in 1e+18, and so be in a literal only by chance.
        if (word.groups[0] == "e" || word.groups[0] == "E") continue;
        // The word has no punctuation, so it means itself in a pattern.
        const text::Regex whole_word(R"((?<![\\%a-zA-Z]))" + word.groups[0] + "(?![a-zA-Z])");
        for (const Source::Literal& literal : source.literals()) {
            if (whole_word.is_in(literal.text)) return printed_text_note(literal);
        }
    }
    return std::nullopt;
}

std::string without(const std::string& output, const std::string& text, bool whole_lines) {
    std::string rest;
    std::size_t from = 0;
    for (std::size_t at = 0; (at = output.find(text, from)) != std::string::npos;) {
        rest.append(output, from, (whole_lines ? output.rfind('\n', at) + 1 : at) - from);
        from =
            whole_lines ? std::min(output.find('\n', at), output.size() - 1) + 1 : at + text.size();
    }
    return rest + output.substr(from);
}

/// A prompt has words, begins the output, and is followed at once by a call that reads.
bool is_prompt(const Source& source, const Source::Literal& literal, const std::string& output) {
    const std::string words = literal.text.substr(0, literal.text.find_first_of("\\%{"));
    const std::size_t start = source.code().find(literal.text);
    return words.size() > 5 && find("[ :?]", words) && output.starts_with(words) &&
           start != std::string::npos &&
           find(R"((?i)\A.*\s*.*\b(scanf|cin|getline|fgets|getchar|read(ln|line)?|next\w*)\b)",
                source.code().substr(start, 500));
}

/// Finds a string of the source without which, or without whose lines, the output is right. A
/// prompt is wrong whatever else is.
std::optional<Note> needless_literal(const Subject& subject, const Source& source,
                                     const FailedTest& failed) {
    const judge::RunnableTask& task = subject.task;
    std::vector<Source::Literal> printed;
    std::string without_texts = failed.run.output;
    std::string without_lines = without_texts;
    // A text that belongs in some answer is no prompt, even if one output is right without it.
    const std::string answers = task.answer(failed.test) + some_answers(subject);
    for (const Source::Literal& literal : source.literals()) {
        const auto words = find(R"(^\s*+([^\\%{\n]*[^\\%{\s]))", literal.text);
        const std::string text = words ? words->groups[0] : "";
        // A digit or a single character is more often compared than printed.
        if (answers.find(text) != std::string::npos || !find(R"(\D.|.\D)", text) ||
            failed.run.output.find(text) == std::string::npos)
            continue;
        printed.push_back(literal);
        without_texts = without(without_texts, text, false);
        without_lines = without(without_lines, text, true);
    }
    const auto is_mended = [&](const std::string& output) {
        return is_right(task, failed,
                        output.substr(std::min(output.find_first_not_of(" \n"), output.size())));
    };
    if (!printed.empty() && (is_mended(without_texts) || is_mended(without_lines)))
        return printed_text_note(printed[0]);
    for (const Source::Literal& literal : printed) {
        if (!has_checker(task, failed.test) && is_prompt(source, literal, failed.run.output))
            return printed_text_note(literal);
    }
    return std::nullopt;
}

/// Finds numbers that differ only in their bits past the 32nd.
std::optional<Note> wrapped_number(const std::string& answer, const std::string& output) {
    std::istringstream right(answer);
    std::istringstream printed(output);
    std::int64_t wanted = 0;
    std::int64_t got = 0;
    while (right >> wanted && printed >> got && wanted == got) {
    }
    const bool was_cut =
        got == static_cast<std::int32_t>(wanted) || got == static_cast<std::uint32_t>(wanted);
    if (!right || !printed || !was_cut || wanted == static_cast<std::int32_t>(wanted))
        return std::nullopt;
    return Note{Kind::overflow, 0,
                Message(phrases::wrapped, std::to_string(wanted), std::to_string(got))};
}

/// Whether the output is right once one of its first three lines, with any before it, is dropped.
bool is_right_after_a_preamble(const judge::RunnableTask& task, const FailedTest& failed) {
    const std::string& output = failed.run.output;
    std::size_t start = 0;
    for (int lines = 0; lines < 3 && (start = output.find('\n', start)) != std::string::npos;
         ++lines) {
        if (++start < output.size() && is_right(task, failed, output.substr(start))) return true;
    }
    return false;
}

}  // namespace

std::string ends_of(const std::string& output) {
    constexpr std::size_t kept = 4096;
    if (output.size() <= 2 * kept) return output;
    return output.substr(0, kept) + "\n" + output.substr(output.size() - kept);
}

std::string some_answers(const Subject& subject) {
    constexpr std::size_t most_tests = 30;
    constexpr std::size_t small_bytes = 64 << 10;
    std::string answers;
    std::size_t count = 0;
    const auto add = [&](const task::Test& test) {
        if (test.size <= small_bytes && ++count <= most_tests)
            answers += ends_of(subject.task.answer(test));
    };
    if (subject.are_answers_open) {
        for (const task::Test* const test : subject.task.all_tests()) add(*test);
    } else {
        std::ranges::for_each(subject.task.samples, add);
    }
    return answers;
}

std::optional<Note> file_note(const Subject& subject, const Source& source,
                              const FailedTest& failed) {
    constexpr std::size_t most_files = 4;
    const task::FileNames allowed = judge::file_names(subject.task.facts, subject.settings);
    const bool has_files = !(allowed.input + allowed.output).empty();
    const judge::TestRunner runner(subject.task, subject.program, subject.settings);
    std::vector<Source::Literal> names;
    sandbox::Job job = runner.job();
    for (const Source::Literal& literal : source.literals()) {
        if (names.size() == most_files || !is_file_name(literal.text)) continue;
        std::string name = literal.text;
        for (std::size_t at = 0; (at = name.find(R"(\\)", at)) != std::string::npos; ++at)
            name.erase(at, 1);
        if (name == allowed.input || name == allowed.output) continue;
        job.files[name] = failed.run.input;
        names.push_back({literal.line, name});
    }
    // The program uses a file if it changes one, or if it ends differently once the files exist.
    for (const Source::Literal& name : names) {
        job.products = name.text;
        sandbox::Run run = runner.run(job, failed.test, failed.run.input);
        const bool is_mended =
            run.usage.succeeded() &&
            (!failed.run.result.usage.succeeded() || is_right(subject.task, failed, run.output));
        const auto file = run.files.find(name.text);
        if (!is_mended && (file == run.files.end() || file->second == failed.run.input)) continue;
        const std::string used = text::printable(names[0].text);
        return Note{Kind::file_io, names[0].line,
                    has_files ? Message(phrases::other_files, used, allowed.input, allowed.output)
                              : Message(phrases::uses_files, used, subject.task.facts.name)};
    }
    if (!has_files || allowed.streams_too || is_called_by_grader(subject)) return std::nullopt;
    // The program uses a standard stream if it ends differently once those work too.
    judge::Settings lenient = subject.settings;
    lenient.file_io = true;
    const judge::TestRun run =
        judge::TestRunner(subject.task, subject.program, lenient).run(failed.test);
    const bool has_changed =
        run.result.outcome == judge::TestOutcome::accepted ||
        (failed.run.output.empty() && judge::was_checked(run.result.outcome) &&
         !run.output.empty() && source.line_of("open|fstream|assign|File") == 0);
    if (!has_changed) return std::nullopt;
    return Note{Kind::file_io, 0, Message(phrases::uses_streams, allowed.input, allowed.output)};
}

std::optional<Note> ending_note(const Subject& subject, const Source& source,
                                const FailedTest& failed) {
    const judge::TestRun& run = failed.run;
    if (!has_bad_exit_code(failed)) return std::nullopt;
    // A pause may print a prompt after the answer's last line.
    if (!is_right(subject.task, failed, run.output) &&
        !is_right(subject.task, failed, run.output.substr(0, run.output.rfind('\n') + 1)))
        return std::nullopt;
    const LanguageRules& rules = rules_for(subject);
    if (const auto exception =
            rules.exception == nullptr ? std::nullopt : rules.exception(subject, run.errors)) {
        if (!find(rules.end_of_input, run.errors) || failed_in_grader(subject, run.errors))
            return std::nullopt;
        return Note{Kind::portability, exception->line, Message(phrases::closing_pause)};
    }
    const std::string code = std::to_string(run.result.usage.exit_code);
    const std::string words = is_called_by_grader(subject) ? "exit|halt" : "return|exit|halt";
    const auto exits = find_all(R"(\b()" + words + ")[ (]+" + code + R"(\b)", source.code());
    if (exits.empty() && (is_called_by_grader(subject) || !run.errors.empty())) return std::nullopt;
    return Note{Kind::crash, exits.size() == 1 ? source.line_at(exits[0].start) : 0,
                Message(phrases::exit_code, code)};
}

std::optional<Note> output_note(const Subject& subject, const Source& source,
                                const FailedTest& failed) {
    const judge::TestRun& run = failed.run;
    if (!judge::was_checked(run.result.outcome)) return std::nullopt;
    const std::string answer = subject.task.answer(failed.test);
    // A package's answers may hold words, so a string is blamed only if removing it helps.
    if (auto note = subject.task.built_in == nullptr ? needless_literal(subject, source, failed)
                                                     : printed_literal(source, run.output))
        return note;
    if (!find(R"([^-\s\d])", ends_of(answer)) && find(R"([\[(][-\d]+[,\]])", ends_of(run.output))) {
        const auto line_of = rules_for(subject).line_that_prints_a_list;
        const std::size_t line = line_of == nullptr ? 0 : line_of(subject, failed);
        if (line == 0 && is_called_by_grader(subject)) return std::nullopt;
        return Note{Kind::extra_output, line, Message(phrases::prints_a_list)};
    }
    // Without a checker the patterns tell this from every test, and so rule chance out.
    if (has_checker(subject.task, failed.test) && run.output.size() > answer.size() &&
        !answer.empty() && is_right_after_a_preamble(subject.task, failed))
        return Note{Kind::extra_output, 0, Message(phrases::prints_a_preamble)};
    return wrapped_number(answer, run.output);
}

}  // namespace trojka::diagnose
