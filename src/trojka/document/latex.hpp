#pragma once

#include <string>

#include "trojka/document/document.hpp"

namespace trojka::document {

/// Writes the body of a statement for problemtools. Pictures are left out, since problemtools takes
/// neither SVG nor drawing commands.
std::string latex_of(const Document& document, Language language);

}  // namespace trojka::document
