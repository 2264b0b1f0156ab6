#pragma once

#include "trojka/task/task.hpp"
#include "trojka/tasks/vrtic/model.hpp"

namespace trojka::vrtic::detail {

using namespace document;
using namespace task;

const Task& task();

/// Defined by cmake/embed.cmake.
Files embedded_files();

}  // namespace trojka::vrtic::detail
