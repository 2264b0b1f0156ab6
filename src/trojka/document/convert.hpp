// Reads a document from Markdown, and writes it for a terminal or as Markdown, LaTeX or SVG.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "trojka/document/document.hpp"

namespace trojka::document {

/// The handler is called for each HTML comment that is a block of its own, and may add parts there.
using CommentHandler = std::function<void(std::string_view comment, Document& so_far)>;

/// Reads a title, headings, paragraphs and tables. Any other markup throws std::invalid_argument,
/// because a Document cannot hold it.
Document read_markdown(std::string_view markdown, const CommentHandler& on_comment);

struct Terminal {
    /// A pipe has 0 columns. Prose then does not wrap, and tables fit 80 columns.
    std::size_t columns = 0;
    bool has_colour = false;
};

/// Writes for a terminal. Pictures are left out.
std::string plain_text(const Document& document, Language language, const Terminal& terminal = {});

struct MarkdownStyle {
    /// The address of the picture's SVG. If the address is empty, the picture is left out.
    std::string picture_address{};
    /// The character that opens and closes a formula.
    char formula_mark = '$';
};

/// Nothing is escaped, since the text is trojka's own.
std::string markdown_of(const Document& document, const MarkdownStyle& style, Language language);

/// Escapes every byte that is not safe in an address or a Markdown link.
std::string percent_encoded(std::string_view text);

/// Writes the body of a statement for problemtools. Pictures are left out, since problemtools takes
/// neither SVG nor drawing commands.
std::string latex_of(const Document& document, Language language);

/// The SVG uses no id and no style sheet, so that one page can hold many pictures.
std::string svg_of(const Picture& picture, Language language);

/// Joins the sentences of the picture's caption.
std::string caption_of(const Picture& picture, Language language);

/// Escapes a text for SVG or HTML, as content or as an attribute in double quotes.
std::string escaped_markup(std::string_view text);

/// A piece of a paragraph in the TeX of statements: letters, superscripts and subscripts.
struct Span {
    enum class Style { prose, variable, superscript, subscript };

    Style style;
    std::string text;
};

/// Splits a paragraph, in which TeX between two $ signs is a formula. A formula's spaces become
/// no-break spaces, so that it stays on one line.
std::vector<Span> spans_of(const std::string& paragraph);

}  // namespace trojka::document
