#pragma once

#include <string>

#include "trojka/document/document.hpp"

namespace trojka::document {

/// The body of a statement for problemtools. A picture is left out, since that takes neither SVG
/// nor drawing commands.
std::string latex_of(const Document& document, Language language);

}  // namespace trojka::document
