#pragma once

#include "trojka/core/task.hpp"
#include "trojka/tasks/tenis/model.hpp"

namespace trojka::tenis::detail {

const Task& task();

/// Defined by cmake/embed.cmake.
Files embedded_files();

}  // namespace trojka::tenis::detail
