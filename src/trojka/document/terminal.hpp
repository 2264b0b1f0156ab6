// Writes a document for a terminal.
#pragma once

#include <string>

#include "trojka/document/document.hpp"

namespace trojka::document {

/// Pictures are left out.
std::string plain_text(const Document& document, Language language);

}  // namespace trojka::document
