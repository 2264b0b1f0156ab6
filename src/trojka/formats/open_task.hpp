// Opens a task: a built-in one, or a folder or a zip in any of the five layouts.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "trojka/formats/reader.hpp"

namespace trojka::formats {

/// Gives null if no built-in task has this name, in any letter case.
const task::BuiltIn* built_in_named(const std::string& name);

/// Fills in a package that has only its files and its folder's name. It may lie further down, in
/// the only task's folder. A time limit that must be measured stays 0. Throws UsageError.
void read_package(Package& package);

/// A built-in name wins over a folder of that name. Measuring a time limit runs the task's right
/// solutions, so it is done only if it is asked for. Throws UsageError, which names the path.
task::Task open_task(const std::string& name_or_path, const sandbox::Sandbox& sandbox,
                     const languages::Cache& cache, bool needs_time_limit);

/// Opens the tasks of a class, which are the built-in ones if none is given. Throws UsageError if
/// two share a name.
std::deque<judge::RunnableTask> open_tasks(std::vector<std::string> names_or_paths,
                                           const sandbox::Sandbox& sandbox, bool needs_time_limit);

}  // namespace trojka::formats
