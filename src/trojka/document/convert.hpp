// Writes a document for a terminal, and a picture as SVG.
#pragma once

#include <string>
#include <string_view>

#include "trojka/document/document.hpp"

namespace trojka::document {

struct Terminal {
    /// A pipe has 0 columns. Prose then does not wrap, and tables fit 80 columns.
    std::size_t columns = 0;
    bool has_colour = false;
};

/// Writes for a terminal. Pictures are left out.
std::string plain_text(const Document& document, Language language, const Terminal& terminal = {});

/// Escapes every byte that is not safe in an address or a Markdown link.
std::string percent_encoded(std::string_view text);

/// The SVG uses no id and no style sheet, so that one page can hold many pictures.
std::string svg_of(const Picture& picture, Language language);

/// Joins the sentences of the picture's caption.
std::string caption_of(const Picture& picture, Language language);

/// Escapes a text for SVG or HTML, as content or as an attribute in double quotes.
std::string escaped_markup(std::string_view text);

}  // namespace trojka::document
