#pragma once

#include "trojka/core/task.hpp"
#include "trojka/tasks/hop/model.hpp"

namespace trojka::hop::detail {

const Task& task();

/// Defined by cmake/embed.cmake.
Files embedded_files();

}  // namespace trojka::hop::detail
