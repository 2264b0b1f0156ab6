// DMOJ's own checkers, where they are more than a comparison of words.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "trojka/judge/compare.hpp"
#include "trojka/judge/phrases.hpp"
#include "trojka/portable/programs/comparisons.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/words.hpp"

namespace trojka::judge {
namespace {

using Lines = std::vector<std::string>;
using task::Form;
using task::Words;

}  // namespace

Lines dmoj_lines(const std::string& text, bool keeps_empty) {
    const portable::Pieces lines = portable::split(text, "\r\n", keeps_empty);
    return {lines.begin(), lines.end()};
}

/// Unlike the standard checker, this one counts a line that has only spaces.
Verdict compare(const task::Floats& floats, const std::string& output, const std::string& answer) {
    using portable::SameFloats;
    if (SameFloats{floats.epsilon, static_cast<SameFloats::Error>(floats.error)}(output, answer) >
        0)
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
    if (portable::SameForm{static_cast<portable::SameForm::Form>(form)}(output, answer) > 0)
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
    for (std::size_t line = 0; line < std::min(printed.size(), right.size()); ++line) {
        if (printed[line] == right[line]) ++matches;
    }
    return verdict_of(portable::WeighedLines{lines.weights, lines.needs_every_line}(output, answer),
                      Message(phrases::right_lines, printed.size(), matches, right.size()));
}

}  // namespace trojka::judge
