#pragma once

#include "trojka/tasks/options.hpp"

namespace trojka::tasks {

/// Gives the built-in tasks, in the order of the list in CMakeLists.txt. The build generates the
/// definition from that list.
const TaskList& all_tasks();

}  // namespace trojka::tasks
