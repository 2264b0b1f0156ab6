#include "trojka/document/document.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "trojka/document/convert.hpp"

namespace trojka::document {
namespace {

Span symbol_of(char byte) {
    if (byte == ' ' || byte == '-') return {Span::Style::prose, byte == ' ' ? "\u00a0" : "\u2212"};
    return {std::isalpha(static_cast<unsigned char>(byte)) != 0 ? Span::Style::variable
                                                                : Span::Style::prose,
            {byte}};
}

}  // namespace

void Document::add(Part part) { parts.push_back(std::move(part)); }

void Document::add(const Document& other) {
    parts.insert(parts.end(), other.parts.begin(), other.parts.end());
}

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

}  // namespace trojka::document
