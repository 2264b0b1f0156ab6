#pragma once

#include <vector>

#include "trojka/task/task.hpp"

namespace trojka::tasks {

/// In the order of the list in CMakeLists.txt, from which the definition is generated.
std::vector<const task::Task*> all_tasks();

}  // namespace trojka::tasks
