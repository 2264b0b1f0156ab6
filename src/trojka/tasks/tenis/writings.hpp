#pragma once

#include "trojka/task/statement.hpp"
#include "trojka/task/task.hpp"
#include "trojka/tasks/tenis/model.hpp"

namespace trojka::tenis::detail {

using namespace document;
using namespace task;

Writings all_writings();

}  // namespace trojka::tenis::detail
