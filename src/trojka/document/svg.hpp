#pragma once

#include <string>

#include "trojka/document/markup.hpp"
#include "trojka/document/picture.hpp"

namespace trojka::document {

/// Uses no id and no style sheet, so that a page can hold many.
void add_svg(Markup& markup, const Picture& picture, Language language);

std::string svg_of(const Picture& picture, Language language);

/// The caption's sentences, joined.
std::string caption_of(const Picture& picture, Language language);

}  // namespace trojka::document
