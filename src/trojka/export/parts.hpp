// What the formats have in common.
#pragma once

#include <yaml-cpp/yaml.h>

#include "trojka/export/package.hpp"
#include "trojka/task/task.hpp"

namespace trojka::exporter {

std::string yaml_text(const YAML::Node& node);

int total_points(const task::Facts& facts);

/// What one test can earn its subtask: all the points, or an equal share.
int points_of_a_test(const task::Task& task, std::size_t subtask);

/// Such as "1 s and 512 MiB".
std::string limits_text(const task::Facts& facts);

/// The statement and the editorial in both languages, with any picture, in statement/.
void add_markdown(Entries& entries, const task::Task& task, char formula_mark = '$');

/// The example submissions, by their file names.
task::SourceFiles examples_of(const task::Task& task);

/// solution.cpp, validator.cpp and submissions/, for a judge that has no place of its own for them.
void add_programs(Entries& entries, const task::Task& task);

/// A step, if the judge would not take the folder's name as the problem's.
void ask_for_a_plain_name(Package& package, const Request& request);

}  // namespace trojka::exporter
