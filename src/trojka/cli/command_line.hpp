#pragma once

#include "trojka/tasks/options.hpp"

namespace trojka::cli {

/// Does the whole work of `main` for these tasks, and returns the exit code.
int run_command_line(int count, const char* const* arguments, const tasks::TaskList& tasks);

}  // namespace trojka::cli
