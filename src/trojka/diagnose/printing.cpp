// Finds the line that prints a wrong part of an output. A copy of the program writes a mark with
// the line's number before each thing that it prints. The marks are believed only if the output is
// the same without them.
#include <algorithm>
#include <set>
#include <sstream>

#include "trojka/diagnose/causes.hpp"
#include "trojka/text/words.hpp"

namespace trojka::diagnose {
namespace {

std::string with_marks(const Source& source, const LanguageRules& rules) {
    std::istringstream lines(source.code());
    std::string marked;
    std::size_t number = 0;
    for (std::string line; std::getline(lines, line); marked += line + "\n") {
        const std::string mark = "@trojka" + std::to_string(++number) + "@";
        for (const auto& [pattern, replacement] : rules.print_marks)
            line = text::Regex(pattern).replaced(
                line, languages::with_value({replacement}, "MARK", mark)[0].c_str());
    }
    return marked;
}

/// Gives the offset of the output's byte that is wrong, or that a missing one should follow.
std::size_t first_wrong_byte(const std::string& output, const std::string& answer,
                             bool spacing_counts) {
    const auto is_space = [](char byte) {
        return std::isspace(static_cast<unsigned char>(byte)) != 0;
    };
    std::size_t at = 0;
    std::size_t right = 0;
    for (; at < output.size(); ++at) {
        if (!spacing_counts && is_space(output[at])) continue;
        while (right < answer.size() &&
               (spacing_counts ? answer[right] == '\r' : is_space(answer[right])))
            ++right;
        if (right == answer.size() || output[at] != answer[right]) break;
        ++right;
    }
    const bool lacks_a_space = at > 0 && right < answer.size() && is_space(answer[right]) &&
                               at < output.size() && !is_space(output[at]) &&
                               !is_space(output[at - 1]);
    return at == output.size() || lacks_a_space ? at - 1 : at;
}

struct Printed {
    std::size_t line;
    std::string text;
};

/// Splits the output by the lines that print it. Gives nothing if that cannot be told.
std::vector<Printed> parts_of_output(const Subject& subject, const Source& source,
                                     const FailedTest& failed) {
    static const text::Regex mark(R"(@trojka(\d+)@)");
    const LanguageRules& rules = rules_for(subject);
    if (rules.print_marks.empty() || failed.run.output.empty()) return {};
    const languages::Program marked = with_source(subject, with_marks(source, rules));
    if (marked.files.empty()) return {};
    const judge::TestRunner runner(subject.task, marked, subject.settings);
    const std::string output = runner.run(runner.job(), failed.test, failed.run.input).output;
    if (mark.replaced(output, "") != failed.run.output) return {};
    std::vector<Printed> parts{{0, ""}};
    std::size_t start = 0;
    for (const Match& one : mark.search_all(output, output.size())) {
        parts.back().text = output.substr(start, one.start - start);
        parts.push_back({one.number(0), ""});
        start = one.end;
    }
    parts.back().text = output.substr(start);
    return parts;
}

}  // namespace

std::size_t line_that_prints_the_difference(const Subject& subject, const Source& source,
                                            const FailedTest& failed, bool spacing_counts) {
    const std::size_t wrong =
        first_wrong_byte(failed.run.output, subject.task.answer(failed.test), spacing_counts);
    for (std::size_t bytes = 0;
         const auto& [line, text] : parts_of_output(subject, source, failed)) {
        if ((bytes += text.size()) > wrong) return line;
    }
    return 0;
}

std::size_t line_that_prints_nothing_needed(const Subject& subject, const Source& source,
                                            const FailedTest& failed) {
    constexpr std::size_t most_lines = 20;
    const std::vector<Printed> parts = parts_of_output(subject, source, failed);
    const std::vector<std::string> wanted = text::words_of(subject.task.answer(failed.test));
    std::set<std::size_t> lines;
    for (const Printed& part : parts) {
        if (lines.size() < most_lines) lines.insert(part.line);
    }
    std::erase_if(lines, [&](std::size_t left_out) {
        std::string rest;
        for (const auto& [line, text] : parts) rest += line == left_out ? "" : text;
        return text::words_of(rest) != wanted;
    });
    return lines.size() == 1 ? *lines.begin() : 0;
}

}  // namespace trojka::diagnose
