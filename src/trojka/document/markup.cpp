#include "trojka/document/markup.hpp"

#include <algorithm>
#include <array>

namespace trojka::document {

void Markup::start(const char* tag, const Attributes& attributes) {
    written_.append("<").append(tag);
    for (const auto& [name, value] : attributes) {
        if (value.empty()) continue;
        written_.append(" ").append(name).append("=\"");
        text(value);
        written_ += '"';
    }
}

void Markup::open(const char* tag, const Attributes& attributes) {
    start(tag, attributes);
    written_ += '>';
    open_tags_.push_back(tag);
}

void Markup::close() {
    // A line break after one of these tags would show, as a space or as an empty line.
    constexpr std::array<std::string_view, 4> inline_tags{"span", "var", "sub", "sup"};
    const bool is_inline = std::ranges::count(inline_tags, open_tags_.back()) > 0;
    written_.append("</").append(open_tags_.back()).append(is_inline ? ">" : ">\n");
    open_tags_.pop_back();
}

void Markup::text(std::string_view text) {
    for (const char character : text) {
        switch (character) {
            case '&': written_ += "&amp;"; break;
            case '<': written_ += "&lt;"; break;
            case '>': written_ += "&gt;"; break;
            case '"': written_ += "&quot;"; break;
            default: written_ += character;
        }
    }
}

void Markup::element(const char* tag, std::string_view text, const Attributes& attributes) {
    open(tag, attributes);
    this->text(text);
    close();
}

void Markup::empty(const char* tag, const Attributes& attributes) {
    start(tag, attributes);
    written_ += "/>\n";
}

}  // namespace trojka::document
