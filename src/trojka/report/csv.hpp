#pragma once

#include <string>

#include "trojka/judge/grade.hpp"

namespace trojka::report {

/// As a spreadsheet in that language opens it: Greek Excel wants semicolons and decimal commas.
std::string marks_csv(const judge::Marks& marks, Language language);

}  // namespace trojka::report
