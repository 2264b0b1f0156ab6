#pragma once

#include "trojka/core/statement.hpp"
#include "trojka/tasks/vrtic/model.hpp"

namespace trojka::vrtic::detail {

Writings all_writings();

}  // namespace trojka::vrtic::detail
