#pragma once

#include <functional>

#include "trojka/document/document.hpp"

namespace trojka::document {

/// Gets an HTML comment that stands alone in a Markdown text, and may add parts in its place.
using CommentHandler = std::function<void(std::string_view comment, Document& so_far)>;

/// Reads a title, headings, paragraphs and tables. Any other markup throws std::invalid_argument,
/// because a Document cannot hold it.
Document read_markdown(std::string_view markdown, const CommentHandler& on_comment);

}  // namespace trojka::document
