// Writes statements and editorials as Markdown. Nothing is escaped, since the text is trojka's own.
#pragma once

#include <string>

#include "trojka/document/document.hpp"

namespace trojka::document {

struct MarkdownStyle {
    /// The address of the picture's SVG. If the address is empty, the picture is left out.
    std::string picture_address{};
    /// The character that opens and closes a formula.
    char formula_mark = '$';
};

std::string markdown_of(const Document& document, const MarkdownStyle& style, Language language);

/// Gives a data: address that holds the SVG itself.
std::string data_address(std::string_view svg);

/// Escapes all that an address or a Markdown link cannot hold.
std::string percent_encoded(std::string_view text);

}  // namespace trojka::document
