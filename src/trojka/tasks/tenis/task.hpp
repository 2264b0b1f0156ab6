#pragma once

#include "trojka/task/task.hpp"
#include "trojka/tasks/tenis/model.hpp"

namespace trojka::tenis::detail {

using namespace document;
using namespace task;

const Task& task();

/// Defined by cmake/embed.cmake.
Files embedded_files();

}  // namespace trojka::tenis::detail
