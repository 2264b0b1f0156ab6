// Reads the little TeX that statements use: letters, superscripts and subscripts.
#pragma once

#include <string>
#include <vector>

namespace trojka::document {

struct Span {
    enum class Style { prose, variable, superscript, subscript };

    Style style;
    std::string text;
};

/// Splits a paragraph, in which TeX between two $ signs is a formula. A formula's spaces become
/// no-break spaces, so that it stays on one line.
std::vector<Span> spans_of(const std::string& paragraph);

/// Writes the paragraph's formulas with Unicode's raised and lowered characters.
std::string with_unicode_formulas(const std::string& paragraph);

}  // namespace trojka::document
