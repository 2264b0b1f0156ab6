#pragma once

#include "trojka/core/task.hpp"
#include "trojka/tasks/tenis/model.hpp"

namespace trojka::tenis::detail {

const Task& task();

}  // namespace trojka::tenis::detail
