#include "trojka/document/formula.hpp"

#include <algorithm>
#include <array>
#include <cctype>

namespace trojka::document {

namespace {

Span symbol_of(char byte) {
    if (byte == ' ' || byte == '-') return {Span::Style::prose, byte == ' ' ? "\u00a0" : "\u2212"};
    return {std::isalpha(static_cast<unsigned char>(byte)) != 0 ? Span::Style::variable
                                                                : Span::Style::prose,
            {byte}};
}

}  // namespace

std::vector<Span> spans_of(const std::string& paragraph) {
    using Style = Span::Style;
    std::vector<Span> spans;
    const auto add = [&](Style style, const std::string& text) {
        if (spans.empty() || spans.back().style != style) spans.push_back({style, ""});
        spans.back().text += text;
    };
    bool in_formula = false;
    for (std::size_t at = 0; at < paragraph.size(); ++at) {
        const char byte = paragraph[at];
        if (byte == '$') {
            in_formula = !in_formula;
        } else if (!in_formula) {
            add(Style::prose, {byte});
        } else if ((byte == '^' || byte == '_') && at + 1 < paragraph.size()) {
            const bool is_group = paragraph[++at] == '{';
            const std::size_t end =
                is_group ? std::min(paragraph.find('}', ++at), paragraph.size()) : at + 1;
            add(byte == '^' ? Style::superscript : Style::subscript,
                paragraph.substr(at, end - at));
            at = is_group ? end : at;
        } else {
            const Span symbol = symbol_of(byte);
            add(symbol.style, symbol.text);
        }
    }
    return spans;
}

std::string with_unicode_formulas(const std::string& paragraph) {
    constexpr std::string_view plain = "0123456789ijn";
    constexpr std::array raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹", "ⁱ", "ʲ", "ⁿ"};
    constexpr std::array lowered{"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉", "ᵢ", "ⱼ", "ₙ"};
    std::string result;
    for (const auto& [style, text] : spans_of(paragraph)) {
        const bool is_raised = style == Span::Style::superscript;
        if (!is_raised && style != Span::Style::subscript) {
            result += text;
        } else if (text.find_first_not_of(plain) != std::string::npos) {
            result += is_raised ? "^(" + text + ")" : "[" + text + "]";
        } else {
            for (const char byte : text)
                result += (is_raised ? raised : lowered).at(plain.find(byte));
        }
    }
    return result;
}

}  // namespace trojka::document
