// Makes a task of a folder or a zip, in any of the five layouts.
#pragma once

#include "trojka/formats/package.hpp"

namespace trojka::formats {

/// Reads the package in a folder, or in the only task's folder below it. `name` is the folder's.
/// No program is run. A time limit that must be measured stays 0. Throws UsageError.
Package read_package(const Workshop& workshop, Folder folder, std::string name);

/// Measuring a time limit runs the task's right solutions, so it is done only if it is asked for.
/// Throws UsageError, with the path at the start of its text.
task::Task open_task(const Workshop& workshop, const std::string& path, bool needs_time_limit);

}  // namespace trojka::formats
