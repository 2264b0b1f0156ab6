#pragma once

#include "trojka/core/task.hpp"
#include "trojka/tasks/hop/model.hpp"

namespace trojka::hop::detail {

void shrink_input(Input input, const Trial& trial);

}  // namespace trojka::hop::detail
