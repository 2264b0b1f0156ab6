// Carries a task's grader over to another judge. A language whose grader that judge cannot build is
// left out, and a step tells the admin which ones to allow. Each function does nothing for a task
// with no grader, and throws UsageError if no language is left.
#pragma once

#include "trojka/formats/export.hpp"

namespace trojka::formats {

void add_cms_grader(Export& package, const task::Task& task);

/// Gives the keys for init.yml.
std::string add_dmoj_grader(Export& package, const task::Task& task);

void add_kattis_grader(Export& package, const task::Task& task);

/// For a judge that builds nothing with a student's source.
void refuse_a_grader(const task::Task& task);

}  // namespace trojka::formats
