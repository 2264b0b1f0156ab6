#pragma once

#include "trojka/cli/command.hpp"

namespace trojka::cli {

using CommandMaker = std::function<std::vector<Command>(const tasks::TaskList&)>;

/// Does the whole work of `main` for these tasks, and returns the exit code.
int run_command_line(int count, const char* const* arguments, const tasks::TaskList& tasks,
                     const CommandMaker& make_commands = all_commands);

}  // namespace trojka::cli
