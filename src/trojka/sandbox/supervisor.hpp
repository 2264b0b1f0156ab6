// The process that stands between a Sandbox and one program.
#pragma once

namespace trojka::sandbox {

/// A supervisor is started with this argument. Its standard input is the program's input, its
/// standard output is a pipe for the Run, and it has two more descriptors.
inline constexpr const char* supervisor_argument = "--internal-supervisor";
inline constexpr int supervisor_job_descriptor = 3;
inline constexpr int supervisor_command_descriptor = 4;

bool is_supervisor(int count, const char* const* arguments);

[[noreturn]] void run_supervisor();

}  // namespace trojka::sandbox
