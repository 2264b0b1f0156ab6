// Opens a task: a built-in one, or a folder or a zip in any of the five layouts.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "trojka/formats/reader.hpp"
#include "trojka/judge/judge.hpp"

namespace trojka::formats {

/// Gives null if no built-in task has this name, in any letter case.
const task::BuiltIn* built_in_named(const std::string& name);

/// Fills in a package that has only its files and its folder's name. It may lie further down, in
/// the only task's folder. A time limit that must be measured stays 0. Throws UsageError.
void read_package(Package& package);

/// What a command needs of a task. Measuring a time limit runs the task's right solutions, so it is
/// left at 0 until a command needs it.
enum class Need { statement, tests, time_limit };

inline Need need_for(const judge::Settings& settings) {
    return settings.seconds ? Need::tests : Need::time_limit;
}

/// Gives the right solutions that trojka can run: those in a fast language, or else the others.
std::vector<task::Example> quick_solutions(const task::Task& task);

void settle_time_limit(Package& package, const sandbox::Sandbox& sandbox,
                       const languages::Cache& cache, Need need, const judge::Progress& progress);

/// A built-in name wins over a folder of that name. `timing` counts the runs that measure a time
/// limit. Throws UsageError, which names the path.
task::Task open_task(const std::string& name_or_path, const sandbox::Sandbox& sandbox,
                     const languages::Cache& cache, Need need, const judge::Progress& timing = {});

/// Opens the tasks of a class, which are the built-in ones if none is given. A folder of several
/// tasks stands for them all. Throws UsageError if two share a name.
std::deque<judge::RunnableTask> open_tasks(std::vector<std::string> names_or_paths,
                                           const sandbox::Sandbox& sandbox, Need need,
                                           const judge::Progress& timing);

}  // namespace trojka::formats
