// Finds where the machine, and not the program, is to blame for a failed run.
#pragma once

#include <cstdint>

#include "trojka/sandbox/job.hpp"

namespace trojka::sandbox {

/// Counts the processes that the kernel has ended for want of memory, in any control group.
std::uint64_t count_oom_kills();

/// The limits that the machine set when a run began.
class MachineState {
public:
    /// The constructor also lifts the memory limits that a program would inherit, where it may.
    MachineState();

    /// Throws MachineFault if the run failed, and might have passed on a roomier machine.
    void rule_out_machine_fault(const Usage& usage, const Limits& limits) const;

private:
    std::uint64_t stack_ceiling_;
    bool memory_is_capped_;
};

}  // namespace trojka::sandbox
