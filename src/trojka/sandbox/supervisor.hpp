// The process that stands between a Sandbox and one program.
#pragma once

namespace trojka::sandbox {

/// A supervisor is started with this argument. Its standard output is its channel, and its fourth
/// descriptor is its own command. bubblewrap copies any fifth one to the executable's path.
inline constexpr const char* supervisor_argument = "--internal-supervisor";
inline constexpr int supervisor_command_descriptor = 3;
inline constexpr const char* executable_path = "/program";

bool is_supervisor(int count, const char* const* arguments);

/// Runs one job after another, until the channel closes or a job leaves a trace for the next.
[[noreturn]] void run_supervisor();

}  // namespace trojka::sandbox
