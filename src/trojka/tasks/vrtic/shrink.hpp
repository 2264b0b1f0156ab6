#pragma once

#include "trojka/core/task.hpp"
#include "trojka/tasks/vrtic/model.hpp"

namespace trojka::vrtic::detail {

void shrink_input(Input input, const Trial& trial);

}  // namespace trojka::vrtic::detail
