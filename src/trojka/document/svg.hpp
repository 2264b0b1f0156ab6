#pragma once

#include <string>

#include "trojka/document/markup.hpp"
#include "trojka/document/picture.hpp"

namespace trojka::document {

/// The SVG uses no id and no style sheet, so that one page can hold many pictures.
void add_svg(Markup& markup, const Picture& picture, Language language);

std::string svg_of(const Picture& picture, Language language);

/// Joins the sentences of the picture's caption.
std::string caption_of(const Picture& picture, Language language);

}  // namespace trojka::document
