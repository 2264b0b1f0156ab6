#pragma once

#include "trojka/task/task.hpp"
#include "trojka/tasks/hop/model.hpp"

namespace trojka::hop::detail {

using namespace document;
using namespace task;

const Task& task();

/// Defined by cmake/embed.cmake.
Files embedded_files();

}  // namespace trojka::hop::detail
