#pragma once

#include "trojka/task/statement.hpp"
#include "trojka/task/task.hpp"
#include "trojka/tasks/hop/model.hpp"

namespace trojka::hop::detail {

using namespace document;
using namespace task;

Writings all_writings();

}  // namespace trojka::hop::detail
