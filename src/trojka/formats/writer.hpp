// What the writers of all formats share.
#pragma once

#include <yaml-cpp/yaml.h>

#include <string>

#include "trojka/formats/export.hpp"

namespace trojka::formats {

std::string yaml_text(const YAML::Node& node);

inline int total_points(const task::Task& task) { return static_cast<int>(task.max_points()); }

/// Gives what one test can earn its subtask: all the points, or an equal share.
int points_of_a_test(const task::Task& task, std::size_t subtask);

/// Words the limits, such as "1 s and 512 MiB".
std::string limits_text(const task::Facts& facts);

/// Adds statement/, with the statement and the editorial in both languages.
void add_markdown(Entries& entries, const task::Task& task, char formula_mark = '$',
                  bool with_picture = true);

/// Gives the example submissions by their file names.
task::SourceFiles examples_of(const task::Task& task);

/// Adds solution.cpp, validator.cpp and submissions/, where a format has no place for them.
void add_programs(Entries& entries, const task::Task& task);

/// Adds a step about who reads the checker's messages, unless the checker is quiet.
void warn_of_messages(Export& package, const Request& request);

/// Adds a step if the judge would not accept the folder's name as the problem's name.
void ask_for_a_plain_name(Export& package, const Request& request);

}  // namespace trojka::formats
