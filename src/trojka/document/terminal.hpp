// Results as people read them in a terminal.
#pragma once

#include <string>

#include "trojka/document/document.hpp"

namespace trojka::document {

/// Leaves out any picture.
std::string plain_text(const Document& document, Language language);

}  // namespace trojka::document
