#include "trojka/formats/compare.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>

#include "trojka/formats/phrases.hpp"
#include "trojka/formats/yaml.hpp"
#include "trojka/portable/escape.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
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
    const auto& [gaps, letter_case, absolute, relative, forgives_rounding] = comparison;
    if (const std::optional<double> wanted =
            absolute || relative ? text::number_in(right) : std::nullopt) {
        const double tolerance =
            std::max(absolute.value_or(-1), relative ? *relative * std::abs(*wanted) : -1);
        const double rounding = forgives_rounding && tolerance > 0
                                    ? 2 * DBL_EPSILON * (std::abs(*wanted) + tolerance)
                                    : 0;
        return std::abs(text::number_in(printed).value_or(NAN) - *wanted) <= tolerance + rounding;
    }
    if (letter_case == Comparison::Case::counts) return false;
    return text::lower_case(std::string(printed)) == text::lower_case(std::string(right)) ||
           (letter_case == Comparison::Case::ignored && text::is_utf8(right) &&
            text::case_folded(printed) == text::case_folded(right));
}

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 128; });
}

/// Makes a space of each no-break space, and drops the characters that have no width.
std::string as_it_looks(std::string_view text) {
    constexpr auto unseen = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"\u00a0", " "}, {"\u202f", " "}, {"\u2007", " "}, {"\u200b", ""}, {"\ufeff", ""}});
    std::string seen;
    while (!text.empty()) {
        const auto* const found = std::ranges::find_if(
            unseen, [&](const auto& character) { return text.starts_with(character.first); });
        seen += found == unseen.end() ? text.substr(0, 1) : found->second;
        text.remove_prefix(found == unseen.end() ? 1 : found->first.size());
    }
    return seen;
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

task::Checker doubting_the_answer(task::Checker check, const std::string& test_name) {
    return [shared = std::make_shared<const std::pair<task::Checker, std::string>>(
                std::move(check), test_name)](const std::string& input, const std::string& output,
                                              const task::Text& read) {
        const auto& [plain_check, name] = *shared;
        task::Ruling ruling = plain_check(input, output, read);
        if (ruling.verdict.outcome == Outcome::accepted) return ruling;
        const std::string answer = read();
        if (is_ascii(answer)) return ruling;
        const std::string start = "the answer of the test " + name;
        if (text::is_utf16(answer) ||
            (!text::is_utf8(answer) && !is_ascii(output) && text::is_utf8(output)))
            throw UsageError(start + " is in another encoding; save it again as UTF-8");
        const auto seen = [&] { return as_it_looks(answer); };
        if (seen() != answer &&
            ruling.verdict.score < plain_check(input, output, seen).verdict.score)
            throw UsageError(start +
                             " has a no-break space or an invisible character, which a program "
                             "would have to print; type it again");
        return ruling;
    };
}

}  // namespace trojka::formats
