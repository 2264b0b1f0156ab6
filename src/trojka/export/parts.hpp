// What the formats have in common.
#pragma once

#include <yaml-cpp/yaml.h>

#include "trojka/core/suite.hpp"
#include "trojka/export/package.hpp"

namespace trojka::package {

std::string yaml_text(const YAML::Node& node);

int total_points(const detail::TaskFacts& facts);

/// What one test can earn its subtask: all the points, or an equal share.
int points_of_a_test(const detail::Suite& suite, std::size_t subtask);

/// Such as "1 s and 512 MiB".
std::string limits_text(const detail::TaskFacts& facts);

/// The statement and the editorial in both languages, with any picture, in statement/.
void add_markdown(Entries& entries, const detail::Task& task, char formula_mark = '$');

/// The example submissions, by their file names.
detail::Files examples_of(const detail::Task& task);

/// solution.cpp, validator.cpp and submissions/, for a judge that has no place of its own for them.
void add_programs(Entries& entries, const detail::Task& task);

/// A step, if the judge would not take the folder's name as the problem's.
void ask_for_a_plain_name(Package& package, const Request& request);

}  // namespace trojka::package
