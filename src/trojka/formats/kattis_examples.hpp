#pragma once

#include "trojka/formats/kattis_group.hpp"

namespace trojka::formats {

/// Grades a whole submission, and gives the grade of each group by its path. The root's is "".
using Grader = std::function<std::map<std::string, Grade>(const task::Marks&)>;

/// Adds the submissions of a legacy package, each of which declares its whole verdict.
void add_legacy_submissions(Package& package, const Grader& grader,
                            const std::vector<std::string>& subtask_paths);

/// Adds the submissions of a newer package, which declare what their single tests may get.
void add_submissions(Package& package, const KattisGroup& root);

}  // namespace trojka::formats
