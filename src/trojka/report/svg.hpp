#pragma once

#include <string>

#include "trojka/core/picture.hpp"
#include "trojka/report/markup.hpp"

namespace trojka::report {

/// Uses no id and no style sheet, so that a page can hold many.
void add_svg(Markup& markup, const detail::Picture& picture, Language language);

std::string svg_of(const detail::Picture& picture, Language language);

/// The caption's sentences, joined.
std::string caption_of(const detail::Picture& picture, Language language);

}  // namespace trojka::report
