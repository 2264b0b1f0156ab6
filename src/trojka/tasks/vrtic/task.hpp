#pragma once

#include "trojka/core/task.hpp"
#include "trojka/tasks/vrtic/model.hpp"

namespace trojka::vrtic::detail {

const Task& task();

}  // namespace trojka::vrtic::detail
