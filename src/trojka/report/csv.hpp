#pragma once

#include <string>

#include "trojka/classroom/grade.hpp"

namespace trojka::report {

/// As a spreadsheet in that language opens it: Greek Excel wants semicolons and decimal commas.
std::string marks_csv(const classroom::Marks& marks, Language language);

}  // namespace trojka::report
