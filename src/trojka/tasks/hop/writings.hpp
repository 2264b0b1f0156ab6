#pragma once

#include "trojka/core/statement.hpp"
#include "trojka/tasks/hop/model.hpp"

namespace trojka::hop::detail {

Writings all_writings();

}  // namespace trojka::hop::detail
