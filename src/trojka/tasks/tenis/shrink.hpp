#pragma once

#include "trojka/core/task.hpp"
#include "trojka/tasks/tenis/model.hpp"

namespace trojka::tenis::detail {

void shrink_input(Input input, const Trial& trial);

}  // namespace trojka::tenis::detail
