// The ways to tell whether an output is right. judge/compare.hpp carries them out.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "trojka/task/program.hpp"

namespace trojka::task {

/// Both texts are read as words with gaps between them. Most judges differ only in which words, and
/// which gaps, they take to be the same.
struct Words {
    enum class Gaps {
        /// Any gap is like any other.
        ignored,
        /// A line break is not like a space, but empty lines do not count.
        line_breaks,
        /// Empty lines count too, except at the end.
        lines,
        /// Everything counts but the spaces at a line's end, and the last line break.
        trimmed_lines,
        /// Everything counts but CR, and the last line break.
        exact_lines,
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

/// DMOJ's comparison of numbers, which reads them as Python does and rounds as that judge does.
struct Floats {
    enum class Error { either, absolute, relative };

    double epsilon;
    Error error;
};

/// DMOJ's comparisons that put both texts in one form, and then want them equal.
enum class Form { trimmed_lines, trimmed_full_lines, sorted_lines, sorted_words, sorted_letters };

/// Each right line earns an equal share, even in the output of a program that crashed.
struct LineCount {};

/// Each right line earns its own weight.
struct LineWeights {
    std::vector<double> weights;
    bool needs_every_line;
};

/// The checker that is compiled into trojka with a built-in task.
struct BuiltInChecker {};

using Comparison =
    std::variant<Words, Floats, Form, LineCount, LineWeights, Checker, BuiltInChecker, Interactor>;

/// Gives the task's own program that has the last word on a test, or null if there is none.
inline const Checker* ruling_program(const Comparison& comparison) {
    const auto* const interactor = std::get_if<Interactor>(&comparison);
    if (interactor == nullptr) return std::get_if<Checker>(&comparison);
    return interactor->checker ? &*interactor->checker : &interactor->talker;
}

}  // namespace trojka::task
