#pragma once

#include <string>

#include "trojka/core/document.hpp"

namespace trojka::report {

/// The body of a statement for problemtools. A picture is left out, since that takes neither SVG
/// nor drawing commands.
std::string latex_of(const detail::Document& document, Language language);

}  // namespace trojka::report
