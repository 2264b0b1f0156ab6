// Results as people read them in a terminal.
#pragma once

#include <string>

#include "trojka/core/document.hpp"
#include "trojka/judge/judgement.hpp"

namespace trojka::report {

/// Leaves out any picture.
std::string plain_text(const detail::Document& document, Language language);

std::string judgement_text(const judge::Judgement& judgement, Language language);

}  // namespace trojka::report
