// All the processes below this one, as /proc shows them.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace trojka::sandbox {

struct ProcessTree {
    std::vector<pid_t> processes;
    std::uint64_t threads = 0;
    std::uint64_t resident_bytes = 0;
    /// The time of these processes, and of the children that they have waited for.
    double cpu_seconds = 0;

    /// Whether some thread is running, or waits only for a processor or a disk.
    [[nodiscard]] bool is_busy() const;
};

ProcessTree descendants();

}  // namespace trojka::sandbox
