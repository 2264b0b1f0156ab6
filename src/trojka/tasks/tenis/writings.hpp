#pragma once

#include "trojka/core/statement.hpp"
#include "trojka/tasks/tenis/model.hpp"

namespace trojka::tenis::detail {

Writings all_writings();

}  // namespace trojka::tenis::detail
