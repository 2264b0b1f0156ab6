// The rules of the comparisons in task/comparison.hpp. An exported checker gives only their score,
// since a reason would quote the answer, and judge/compare.cpp adds the reasons.
#pragma once

#include <algorithm>
#include <cctype>
#include <cfloat>
#include <cmath>
#include <cstdlib>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "trojka/portable/escape.hpp"
#include "trojka/portable/programs/checker.hpp"

namespace trojka::portable {

using Pieces = std::vector<std::string_view>;
inline constexpr std::string_view blanks = " \t\n\v\f\r";

inline Pieces split(std::string_view text, std::string_view marks, bool keeps_empty = false) {
    Pieces pieces;
    for (std::size_t at = 0, end = 0; at <= text.size(); at = end + 1) {
        end = std::min(text.find_first_of(marks, at), text.size());
        if (end > at || keeps_empty) pieces.push_back(text.substr(at, end - at));
    }
    return pieces;
}

/// Gives NAN unless the whole word is a number.
inline double number_in(std::string_view word) {
    const std::string copy(word);
    char* end = nullptr;
    const double value = std::strtod(copy.c_str(), &end);
    return !copy.empty() && end == copy.c_str() + copy.size() ? value : NAN;
}

inline std::string in_lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

struct SameWords {
    enum class Gaps { ignored, line_breaks, lines, trimmed_lines, exact_lines, exact };

    Gaps gaps;
    bool ignores_case;
    /// A tolerance is negative if there is none.
    double absolute;
    double relative;
    bool forgives_rounding;
    /// What the letters outside ASCII are taken for, of those that could match an answer's.
    std::map<std::string_view, std::string_view> folds{};

    [[nodiscard]] std::string folded(std::string_view word) const {
        std::string result;
        while (!word.empty()) {
            const std::string_view letter =
                word.substr(0, std::max<std::size_t>(first_character(word).length, 1));
            const auto found = folds.find(letter);
            result += found == folds.end() ? letter : found->second;
            word.remove_prefix(letter.size());
        }
        return in_lower_case(result);
    }

    [[nodiscard]] bool are_same(std::string_view printed, std::string_view right) const {
        if (printed == right) return true;
        const double wanted = absolute >= 0 || relative >= 0 ? number_in(right) : NAN;
        if (!std::isfinite(wanted)) return ignores_case && folded(printed) == folded(right);
        const double tolerance =
            std::max(absolute, relative < 0 ? -1 : relative * std::abs(wanted));
        const double rounding = forgives_rounding && tolerance > 0
                                    ? 2 * DBL_EPSILON * (std::abs(wanted) + tolerance)
                                    : 0;
        return std::abs(number_in(printed) - wanted) <= tolerance + rounding;
    }

    /// Reduces a gap to what counts of it.
    [[nodiscard]] std::string essence(std::string_view gap, bool is_first, bool is_last) const {
        std::string breaks(static_cast<std::size_t>(std::count(gap.begin(), gap.end(), '\n')),
                           '\n');
        if (gaps == Gaps::ignored) return "";
        if (gaps == Gaps::line_breaks)
            return is_first || is_last || gap.find_first_of("\r\n") == std::string::npos ? ""
                                                                                         : "\n";
        if (gaps == Gaps::lines) return is_last ? "" : breaks;
        if (gaps != Gaps::trimmed_lines) return std::string(gap);
        if (is_last) return breaks.empty() ? "\n" : breaks;
        return breaks.append(gap.substr(gap.rfind('\n') + 1));
    }

    double operator()(std::string_view output, std::string_view answer) const {
        const auto take = [](std::string_view& text, bool is_gap) {
            const std::string_view taken = text.substr(
                0, is_gap ? text.find_first_not_of(blanks) : text.find_first_of(blanks));
            text.remove_prefix(taken.size());
            return taken;
        };
        const std::string mended = gaps == Gaps::exact_lines ? with_plain_lines(output) : "";
        if (gaps == Gaps::exact_lines) output = mended;
        for (bool is_first = true;; is_first = false) {
            const std::string_view printed_gap = take(output, true);
            const std::string_view right_gap = take(answer, true);
            const std::string_view right = take(answer, false);
            if (!are_same(take(output, false), right) ||
                essence(printed_gap, is_first, right.empty()) !=
                    essence(right_gap, is_first, right.empty()))
                return 0;
            if (right.empty()) return 1;
        }
    }

    static std::string with_plain_lines(std::string_view text) {
        std::string result;
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (text.substr(at, 2) != "\r\n") result += text[at] == '\r' ? '\n' : text[at];
        }
        if (!result.empty() && result.back() != '\n') result += '\n';
        return result;
    }
};

struct SameFloats {
    enum class Error { either, absolute, relative };

    double epsilon;
    Error error;

    /// Python has no hexadecimal floats, and allows _ between two digits.
    static double as_python_reads(std::string_view word) {
        const auto is_digit = [&](std::size_t at) {
            return at < word.size() && word[at] >= '0' && word[at] <= '9';
        };
        std::string plain;
        for (std::size_t at = 0; at < word.size(); ++at) {
            if (word[at] != '_' || !is_digit(at - 1) || !is_digit(at + 1)) plain += word[at];
        }
        return plain.find_first_of("xX") == std::string::npos ? number_in(plain) : NAN;
    }

    /// The sums are DMOJ's own, so that an error of just the tolerance rounds as it does there.
    [[nodiscard]] bool are_same(std::string_view one, std::string_view other) const {
        const double printed = as_python_reads(one);
        const double right = as_python_reads(other);
        if (std::isnan(right)) {
            const std::string word = in_lower_case(other);
            return one == other && word != "nan" && word != "+nan" && word != "-nan";
        }
        if (error == Error::relative) {
            const auto [low, high] = std::minmax({right * (1 - epsilon), right * (1 + epsilon)});
            return low <= printed && printed <= high;
        }
        return std::abs(printed - right) <= epsilon ||
               (error == Error::either && std::abs(right) >= epsilon &&
                std::abs(1 - printed / right) <= epsilon);
    }

    double operator()(std::string_view output, std::string_view answer) const {
        const auto all = [](const Pieces& one, const Pieces& other, const auto& are_equal) {
            return std::equal(one.begin(), one.end(), other.begin(), other.end(), are_equal);
        };
        const auto are_same_lines = [&](std::string_view one, std::string_view other) {
            return all(split(one, blanks), split(other, blanks),
                       [&](auto printed, auto right) { return are_same(printed, right); });
        };
        return all(split(output, "\r\n"), split(answer, "\r\n"), are_same_lines) ? 1 : 0;
    }
};

struct SameForm {
    enum class Form {
        trimmed_lines,
        trimmed_full_lines,
        sorted_lines,
        sorted_words,
        sorted_letters
    };

    Form form;

    [[nodiscard]] std::vector<std::string> in_form(std::string_view text) const {
        std::vector<std::string> items;
        const bool by_words = form >= Form::sorted_words;
        for (const auto piece :
             split(text, by_words ? blanks : "\r\n", form == Form::trimmed_lines)) {
            std::string& item = items.emplace_back();
            if (form < Form::sorted_lines) {
                item = piece.substr(0, piece.find_last_not_of(blanks) + 1);
                continue;
            }
            for (const auto word : split(piece, blanks))
                item.append(word).append(by_words ? "" : " ");
        }
        if (form == Form::sorted_letters) {
            std::string letters;
            for (const std::string& word : items) letters += in_lower_case(word);
            std::sort(letters.begin(), letters.end());
            return {letters};
        }
        if (form >= Form::sorted_lines) std::sort(items.begin(), items.end());
        return items;
    }

    double operator()(std::string_view output, std::string_view answer) const {
        return in_form(output) == in_form(answer) ? 1 : 0;
    }
};

struct WeighedLines {
    std::vector<double> weights;
    bool needs_every_line;

    double operator()(std::string_view output, std::string_view answer) const {
        const Pieces printed = split(output, "\r\n");
        const Pieces right = split(answer, "\r\n");
        if (weights.size() != right.size()) return NAN;
        double total = 0;
        double earned = 0;
        for (std::size_t line = 0; line < right.size(); ++line) {
            total += weights[line];
            if (line < printed.size() && printed[line] == right[line]) earned += weights[line];
        }
        return needs_every_line && printed.size() != right.size() ? 0 : earned / total;
    }
};

template <class Comparison>
Rule comparing(const Comparison& share_of) {
    return [share_of](const TestFiles& files) {
        FileSource standard_input(stdin);
        return with_share(
            share_of(files.output.empty() ? text_of(standard_input) : text_of(files.output),
                     text_of(files.answer).substr(files.answer_start)));
    };
}

}  // namespace trojka::portable
