#pragma once

namespace trojka::cli {

/// Does the whole work of `main`, and returns the exit code.
int run_command_line(int count, const char* const* arguments);

}  // namespace trojka::cli
