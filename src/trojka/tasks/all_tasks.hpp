#pragma once

#include <vector>

#include "trojka/task/built_in.hpp"

namespace trojka::tasks {

/// Gives the built-in tasks, in the order of the list in CMakeLists.txt. The build generates the
/// definition from that list.
const std::vector<task::BuiltIn>& all_tasks();

}  // namespace trojka::tasks
