// The process that stands between a Sandbox and one program.
#pragma once

namespace trojka::sandbox {

/// A supervisor is started with this argument, the program's input as its own, a pipe for the Run
/// as its output, and two more descriptors.
inline constexpr const char* supervisor_argument = "--internal-supervisor";
inline constexpr int supervisor_job_descriptor = 3;
inline constexpr int supervisor_command_descriptor = 4;

bool is_supervisor(int count, const char* const* arguments);

[[noreturn]] void run_supervisor();

}  // namespace trojka::sandbox
