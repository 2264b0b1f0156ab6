#pragma once

#include <string>

#include "trojka/classroom/marks.hpp"

namespace trojka::report {

/// Writes the marks for a spreadsheet. Greek Excel needs semicolons and decimal commas.
std::string marks_csv(const classroom::Marks& marks, Language language);

}  // namespace trojka::report
