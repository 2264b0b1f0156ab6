// Finds where the machine, and not the program, is to blame for a failed run.
#pragma once

#include <cstdint>

#include "trojka/sandbox/job.hpp"

namespace trojka::sandbox {

/// What the machine allowed and had done when a run began.
class MachineState {
public:
    /// The constructor also lifts the memory limits that a program would inherit, where it may.
    MachineState();

    /// Throws MachineFault if the kernel has since ended some process for want of memory.
    void rule_out_oom_kill() const;
    /// Throws MachineFault if the run failed, and might have passed on a roomier machine.
    void rule_out_machine_fault(const Usage& usage, const Limits& limits) const;

private:
    std::uint64_t stack_ceiling_;
    bool memory_is_capped_;
    std::uint64_t oom_kills_;
};

}  // namespace trojka::sandbox
