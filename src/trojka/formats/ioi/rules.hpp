// IOI's tasks come in two forms: the package that is published for CMS, which CMS's loader tps.py
// reads, and the jury's working folder, which the scripts of TPS read.
#pragma once

#include "trojka/formats/reader.hpp"

namespace trojka::formats {

inline bool is_working_form(const files::Tree& folder) { return folder.has("subtasks.json"); }

/// Reads problem.json into the package's facts and its grader, and gives the tests' comparison.
task::Comparison read_ioi_rules(Package& package);

}  // namespace trojka::formats
