#pragma once

#include "trojka/task/task.hpp"
#include "trojka/tasks/vrtic/model.hpp"

namespace trojka::vrtic::detail {

using namespace document;
using namespace task;

void shrink_input(Input input, const StillFails& still_fails);

}  // namespace trojka::vrtic::detail
