#include "trojka/packages/compare.hpp"

#include <algorithm>
#include <cmath>

#include "trojka/packages/phrases.hpp"
#include "trojka/packages/yaml.hpp"
#include "trojka/portable/escape.hpp"
#include "trojka/text/format.hpp"

namespace trojka::packages {
namespace {

using Gaps = Comparison::Gaps;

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

bool are_same_gaps(Gaps gaps, std::string_view one, std::string_view other, bool is_first,
                   bool is_last) {
    const auto indent = [](std::string_view gap) { return gap.substr(gap.rfind('\n') + 1); };
    const auto breaks_a_line = [](std::string_view gap) {
        return gap.find_first_of("\r\n") != std::string::npos;
    };
    switch (gaps) {
        case Gaps::ignored: return true;
        case Gaps::line_breaks:
            return is_first || is_last || breaks_a_line(one) == breaks_a_line(other);
        case Gaps::lines: return is_last || line_breaks(one) == line_breaks(other);
        case Gaps::trimmed_lines:
            if (is_last)
                return std::max<std::size_t>(line_breaks(one), 1) ==
                       std::max<std::size_t>(line_breaks(other), 1);
            return line_breaks(one) == line_breaks(other) && indent(one) == indent(other);
        case Gaps::exact: break;
    }
    return one == other;
}

bool are_same_words(const Comparison& comparison, std::string_view printed,
                    std::string_view right) {
    if (printed == right) return true;
    const auto& [gaps, ignores_case, absolute, relative] = comparison;
    if (const std::optional<double> wanted =
            absolute || relative ? number_in(right) : std::nullopt) {
        const double error = std::abs(number_in(printed).value_or(NAN) - *wanted);
        return (absolute && error <= *absolute) ||
               (relative && error <= *relative * std::abs(*wanted));
    }
    return ignores_case &&
           text::lower_case(std::string(printed)) == text::lower_case(std::string(right));
}

}  // namespace

Verdict compare(const Comparison& comparison, std::string_view output, std::string_view answer) {
    using portable::quotation;
    using portable::wrong;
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
        if (!are_same_words(comparison, printed, right)) {
            // A long word is quoted from just before the place where it differs.
            const auto same = static_cast<std::size_t>(std::ranges::mismatch(printed, right).in1 -
                                                       printed.begin());
            const std::size_t from =
                same < portable::longest_quotation ? 0 : same - portable::longest_quotation / 2;
            const std::string cut = from == 0 ? "" : "...";
            return wrong(Message(phrases::differs, line, cut + quotation(right.substr(from)),
                                 cut + quotation(printed.substr(from))));
        }
        if (!are_same_gaps(comparison.gaps, printed_gap, right_gap, is_first, right.empty()))
            return wrong(
                Message(phrases::spacing, gap_line, quotation(right_gap), quotation(printed_gap)));
        if (right.empty()) return portable::accepted(Message(phrases::matches));
    }
}

task::Checker comparing(const Comparison& comparison) {
    return [comparison](const std::string& /*input*/, const std::string& output,
                        const task::Text& answer) {
        return task::Ruling{compare(comparison, output, answer())};
    };
}

}  // namespace trojka::packages
