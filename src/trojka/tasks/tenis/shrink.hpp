#pragma once

#include "trojka/task/task.hpp"
#include "trojka/tasks/tenis/model.hpp"

namespace trojka::tenis::detail {

using namespace document;
using namespace task;

void shrink_input(Input input, const StillFails& still_fails);

}  // namespace trojka::tenis::detail
