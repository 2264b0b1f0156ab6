#pragma once

#include "trojka/core/task.hpp"
#include "trojka/tasks/hop/model.hpp"

namespace trojka::hop::detail {

const Task& task();

}  // namespace trojka::hop::detail
