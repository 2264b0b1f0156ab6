// DMOJ's own checkers, where they are more than a comparison of words.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "trojka/judge/compare.hpp"
#include "trojka/judge/phrases.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/words.hpp"

namespace trojka::judge {
namespace {

using Lines = std::vector<std::string>;
using task::Form;
using task::Words;

Lines in_form(Form form, const std::string& text) {
    if (form == Form::sorted_letters) {
        std::string letters = text::lower_case(text);
        std::erase_if(letters, [](unsigned char byte) { return std::isspace(byte) != 0; });
        std::ranges::sort(letters);
        return {letters};
    }
    Lines items = form == Form::sorted_words ? text::words_of(text)
                                             : dmoj_lines(text, form == Form::trimmed_lines);
    for (std::string& item : items) {
        item.erase(item.find_last_not_of(" \t\v\f") + 1);
        if (form != Form::sorted_lines) continue;
        std::string spaced;
        for (const std::string& word : text::words_of(item)) spaced += word + " ";
        item = spaced;
    }
    if (form == Form::sorted_lines || form == Form::sorted_words) std::ranges::sort(items);
    return items;
}

/// Reads a word as Python's float does.
std::optional<double> python_float(std::string word) {
    static const text::Regex form(
        R"((?i)[+-]?(inf(inity)?|nan|((?<digits>\d(_?\d)*)(\.(?&digits)?)?|\.(?&digits))(e[+-]?(?&digits))?)\z)");
    if (word.find_first_not_of("0123456789") != std::string::npos && !form.match(word))
        return std::nullopt;
    std::erase(word, '_');
    return std::strtod(word.c_str(), nullptr);
}

/// The sums are the judge's own, so that an error of just the tolerance rounds as it does there.
bool are_close(double printed, double right, const task::Floats& floats) {
    const auto [epsilon, error] = floats;
    if (error == task::Floats::Error::relative) {
        const auto [low, high] = std::minmax({right * (1 - epsilon), right * (1 + epsilon)});
        return low <= printed && printed <= high;
    }
    return std::abs(printed - right) <= epsilon ||
           (error == task::Floats::Error::either && std::abs(right) >= epsilon &&
            std::abs(1 - printed / right) <= epsilon);
}

}  // namespace

Lines dmoj_lines(const std::string& text, bool keeps_empty) {
    Lines lines;
    for (std::size_t at = 0, end = 0; at <= text.size(); at = end + 1) {
        end = std::min(text.find_first_of("\r\n", at), text.size());
        if (end > at || keeps_empty) lines.push_back(text.substr(at, end - at));
    }
    return lines;
}

/// Unlike the standard checker, this one counts a line that has only spaces.
Verdict compare(const task::Floats& floats, const std::string& output, const std::string& answer) {
    const auto are_same_words = [&](const std::string& printed, const std::string& right) {
        const std::optional<double> wanted = python_float(right);
        return wanted ? are_close(python_float(printed).value_or(NAN), *wanted, floats)
                      : printed == right;
    };
    const auto are_same_lines = [&](const std::string& printed, const std::string& right) {
        return std::ranges::equal(text::words_of(printed), text::words_of(right), are_same_words);
    };
    if (std::ranges::equal(dmoj_lines(output), dmoj_lines(answer), are_same_lines))
        return portable::accepted(Message(phrases::matches));
    // The reason comes from the loosest comparison that finds a difference.
    for (const Words& words : {Words{Words::Gaps::line_breaks, {}, floats.epsilon, floats.epsilon},
                               Words{Words::Gaps::exact}}) {
        if (Verdict verdict = compare(words, output, answer); verdict.outcome == Outcome::wrong)
            return verdict;
    }
    return portable::wrong(Message(phrases::checker_is_silent));
}

Verdict compare(Form form, const std::string& output, const std::string& answer) {
    if (in_form(form, output) == in_form(form, answer))
        return portable::accepted(Message(phrases::matches));
    return form == Form::trimmed_lines || form == Form::trimmed_full_lines
               ? compare(Words{Words::Gaps::exact}, output, answer)
               : portable::wrong(Message(phrases::differs_in_any_order));
}

/// A partial answer keeps its points here, but does not pass.
Verdict compare(task::LineCount /*count*/, const std::string& output, const std::string& answer) {
    const Lines printed = dmoj_lines(output);
    const Lines right = dmoj_lines(answer);
    std::size_t matches = 0;
    for (std::size_t line = 0; line < std::min(printed.size(), right.size()); ++line) {
        if (text::trimmed(printed[line]) == text::trimmed(right[line])) ++matches;
    }
    const double share =
        right.empty() ? 1 : static_cast<double>(matches) / static_cast<double>(right.size());
    Verdict verdict =
        verdict_of(printed.size() > right.size() ? 0 : share,
                   Message(phrases::right_lines, printed.size(), matches, right.size()));
    if (verdict.outcome == Outcome::partial) verdict.outcome = Outcome::wrong;
    return verdict;
}

Verdict compare(const task::LineWeights& lines, const std::string& output,
                const std::string& answer) {
    const Lines printed = dmoj_lines(output);
    const Lines right = dmoj_lines(answer);
    const double total = std::reduce(lines.weights.begin(), lines.weights.end());
    if (lines.weights.size() != right.size() || total == 0)
        throw task::TaskFault(task::Role::checker, Message(phrases::unfit_weights));
    std::size_t matches = 0;
    double earned = 0;
    for (std::size_t line = 0; line < std::min(printed.size(), right.size()); ++line) {
        if (printed[line] != right[line]) continue;
        ++matches;
        earned += lines.weights[line];
    }
    return verdict_of(lines.needs_every_line && printed.size() != right.size() ? 0 : earned / total,
                      Message(phrases::right_lines, printed.size(), matches, right.size()));
}

}  // namespace trojka::judge
