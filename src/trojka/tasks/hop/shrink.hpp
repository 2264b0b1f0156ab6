#pragma once

#include "trojka/task/task.hpp"
#include "trojka/tasks/hop/model.hpp"

namespace trojka::hop::detail {

using namespace document;
using namespace task;

void shrink_input(Input input, const StillFails& still_fails);

}  // namespace trojka::hop::detail
