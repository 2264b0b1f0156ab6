// The process that stands between a Sandbox and one program.
#pragma once

namespace trojka::sandbox {

/// A warden is started with this argument, the program's input as its own, a pipe for the Run as
/// its output, and two more descriptors.
inline constexpr const char* warden_argument = "--internal-warden";
inline constexpr int warden_job_descriptor = 3;
inline constexpr int warden_command_descriptor = 4;

bool is_warden(int count, const char* const* arguments);

[[noreturn]] void run_warden();

}  // namespace trojka::sandbox
