// Compares an output with the answer, as the judges' built-in checkers do.
//
// Both texts are read as words with gaps between them, in one pass. The judges differ only in which
// words, and which gaps, they take to be the same.
#pragma once

#include "trojka/task/suite.hpp"

namespace trojka::formats {

struct Comparison {
    enum class Gaps {
        /// Any gap is like any other.
        ignored,
        /// A line break is not like a space, but empty lines do not count.
        line_breaks,
        /// Empty lines count too, except at the end.
        lines,
        /// Everything counts but the spaces at a line's end, and the last line break.
        trimmed_lines,
        exact
    };

    /// These say in which alphabets letter case makes no difference.
    enum class Case { counts, ignored_in_ascii, ignored };

    Gaps gaps = Gaps::ignored;
    Case letter_case = Case::counts;
    /// Two numbers are the same if either tolerance allows that.
    std::optional<double> absolute_tolerance{};
    std::optional<double> relative_tolerance{};
    /// Whether an error of exactly the tolerance passes even if binary fractions round it upwards.
    bool forgives_rounding = false;
};

Verdict compare(const Comparison& comparison, std::string_view output, std::string_view answer);

task::Checker comparing(const Comparison& comparison);

/// Makes a checker that throws UsageError, in place of a verdict, if an output may be wrong only
/// because of how the answer's file was saved.
task::Checker doubting_the_answer(task::Checker check, const std::string& test_name);

}  // namespace trojka::formats
