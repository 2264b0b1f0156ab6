// Results as people read them in a terminal.
#pragma once

#include <string>

#include "trojka/judge/grade.hpp"

namespace trojka::report {

std::string judgement_text(const judge::Judgement& judgement, Language language);

std::string marks_text(const judge::Marks& marks, Language language);

}  // namespace trojka::report
