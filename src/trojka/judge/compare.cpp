#include "trojka/judge/compare.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>
#include <utility>

#include "trojka/judge/phrases.hpp"
#include "trojka/portable/escape.hpp"
#include "trojka/portable/programs/comparisons.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::judge {
namespace {

using Gaps = task::Words::Gaps;

/// Takes the blanks that the text begins with, or else the word.
std::string_view take(std::string_view& text, bool blanks) {
    const auto* const end = std::ranges::find_if(
        text, [=](char byte) { return (byte == ' ' || (byte >= '\t' && byte <= '\r')) != blanks; });
    const std::string_view taken(text.begin(), end);
    text.remove_prefix(taken.size());
    return taken;
}

std::size_t line_breaks(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count(text, '\n'));
}

portable::SameWords rule_of(const task::Words& words) {
    return {static_cast<portable::SameWords::Gaps>(words.gaps),
            words.letter_case != task::Words::Case::counts, words.absolute_tolerance.value_or(-1),
            words.relative_tolerance.value_or(-1), words.forgives_rounding};
}

bool differ_only_in_case(const task::Words& words, std::string_view printed,
                         std::string_view right) {
    return words.letter_case == task::Words::Case::ignored && text::is_utf8(right) &&
           text::case_folded(printed) == text::case_folded(right);
}

std::vector<std::string> shown_lines(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);)
        lines.push_back(line.substr(0, line.find_last_not_of(" \t\r") + 1));
    return lines;
}

}  // namespace

Verdict verdict_of(double share, Message reason) {
    constexpr int billion = 1'000'000'000;
    if (!(share >= 0 && share <= 1 + 1e-9))
        throw task::TaskFault(task::Role::checker, Message(phrases::score_out_of_range,
                                                           text::number(text::decimal(share)), 1U));
    return portable::scored(
        Score(static_cast<int>(std::lround(std::min(share, 1.0) * billion)), billion),
        std::move(reason));
}

Verdict compare(const task::Words& words, std::string_view output, std::string_view answer) {
    using portable::quotation;
    using portable::wrong;
    if (words.gaps == Gaps::exact_lines)
        return compare(task::Words{Gaps::exact},
                       text::with_last_line_ended(text::with_unix_lines(std::string(output))),
                       answer);
    const portable::SameWords rule = rule_of(words);
    std::size_t line = 1;
    for (bool is_first = true;; is_first = false) {
        const std::string_view printed_gap = take(output, true);
        const std::string_view right_gap = take(answer, true);
        const std::string_view printed = take(output, false);
        const std::string_view right = take(answer, false);
        const std::size_t gap_line = std::exchange(line, line + line_breaks(printed_gap));
        if (printed.empty() && !right.empty())
            return wrong(Message(phrases::ends_early, quotation(right)));
        if (right.empty() && !printed.empty())
            return wrong(Message(phrases::goes_on, line, quotation(printed)));
        if (!rule.are_same(printed, right) && !differ_only_in_case(words, printed, right)) {
            // A long word is quoted from just before the place where it differs.
            const auto same = static_cast<std::size_t>(std::ranges::mismatch(printed, right).in1 -
                                                       printed.begin());
            const std::size_t from =
                same < portable::longest_quotation ? 0 : same - portable::longest_quotation / 2;
            const std::string cut = from == 0 ? "" : "...";
            return wrong(Message(phrases::differs, line, cut + quotation(right.substr(from)),
                                 cut + quotation(printed.substr(from))));
        }
        if (printed_gap != right_gap && rule.essence(printed_gap, is_first, right.empty()) !=
                                            rule.essence(right_gap, is_first, right.empty()))
            return wrong(
                Message(phrases::spacing, gap_line, quotation(right_gap), quotation(printed_gap)));
        if (right.empty()) return portable::accepted(Message(phrases::matches));
    }
}

document::Table comparison_table(const std::string& answer,
                                 const std::optional<std::string>& output) {
    constexpr std::size_t rows = 10;
    constexpr std::size_t width = 30;
    std::vector<std::string> right = shown_lines(answer);
    std::vector<std::string> printed = output ? shown_lines(*output) : right;
    const std::size_t count = std::max(right.size(), printed.size());
    right.resize(count);
    printed.resize(count);
    const auto first =
        static_cast<std::size_t>(std::ranges::mismatch(right, printed).in1 - right.begin());
    const std::size_t start = first == count || first < rows / 2 ? 0 : first - rows / 2;
    document::Table table{document::cells(phrases::line, phrases::right_output), "rll"};
    if (output) table.header.emplace_back(phrases::your_output);
    for (std::size_t line = start; line < std::min(count, start + rows); ++line) {
        const auto same = static_cast<std::size_t>(
            std::ranges::mismatch(right[line], printed[line]).in1 - right[line].begin());
        const std::size_t from =
            same < width || right[line] == printed[line] ? 0 : same - width / 2;
        const auto cut = [&](const std::string& text) {
            return (from > 0 ? "..." : "") + text::printable(text.substr(from, width)) +
                   (text.size() > from + width ? "..." : "");
        };
        table.rows.push_back(
            {document::cells(line + 1, cut(right[line])), right[line] != printed[line]});
        if (output) table.rows.back().cells.emplace_back(cut(printed[line]));
    }
    return table;
}

}  // namespace trojka::judge
