#pragma once

#include "trojka/task/statement.hpp"
#include "trojka/task/task.hpp"
#include "trojka/tasks/vrtic/model.hpp"

namespace trojka::vrtic::detail {

using namespace document;
using namespace task;

Writings all_writings();

}  // namespace trojka::vrtic::detail
