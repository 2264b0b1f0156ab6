#pragma once

#include <vector>

#include "trojka/core/task.hpp"

namespace trojka::detail {

/// In the order of the list in CMakeLists.txt, from which the definition is generated.
std::vector<const Task*> all_tasks();

}  // namespace trojka::detail
