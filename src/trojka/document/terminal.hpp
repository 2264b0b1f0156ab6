// Writes a document for a terminal.
#pragma once

#include <string>

#include "trojka/document/document.hpp"

namespace trojka::document {

struct Terminal {
    /// With no width, as in a pipe, prose does not wrap and tables fit 80 columns.
    std::size_t columns = 0;
    bool has_colour = false;
};

/// Pictures are left out.
std::string plain_text(const Document& document, Language language, const Terminal& terminal = {});

}  // namespace trojka::document
