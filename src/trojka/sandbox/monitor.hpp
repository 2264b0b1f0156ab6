// How a supervisor confines one program, watches it and measures it.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <string>
#include <vector>

#include "trojka/os/descriptor.hpp"
#include "trojka/sandbox/job.hpp"

namespace trojka::sandbox {

/// Whether this supervisor is inside the sandbox, where it is process 1.
bool is_isolated();

/// Runs the job in the folder until its program ends or passes a limit, or the Sandbox closes
/// the channel. No process that the program started is left. Only a supervisor may
/// call this. A job with a seat comes with the board, and then its ends of the wires.
Run run_monitored(const Job& job, const std::string& folder, std::vector<os::Descriptor> shared);

/// Sets the limits that the program inherits. Memory gets none, since under one running out looks
/// like a crash, and Java does not start.
void limit_resources(const Limits& limits, bool isolated);

/// Forbids the system calls that would get around the namespaces or the accounting.
void filter_system_calls();

/// All the processes below this one, as /proc shows them.
struct ProcessTree {
    std::vector<pid_t> processes;
    std::uint64_t threads = 0;
    std::uint64_t resident_bytes = 0;
    /// The time of these processes, and of the children that they have waited for.
    double cpu_seconds = 0;

    /// Whether some thread is running, or waits only for a processor or a disk.
    [[nodiscard]] bool is_busy() const;

    /// What a tree that is not busy waits for, if it is a pipe and no thread is merely asleep.
    enum class Wait { none, to_read, other };
    [[nodiscard]] Wait wait() const;
};

ProcessTree descendants();

}  // namespace trojka::sandbox
