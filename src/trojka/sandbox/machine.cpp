#include "trojka/sandbox/machine.hpp"

#include <fcntl.h>
#include <sys/resource.h>

#include <csignal>
#include <string>

#include "trojka/sandbox/phrases.hpp"
#include "trojka/sandbox/programs.hpp"

namespace trojka::sandbox {
namespace {

/// Lifts the hard limit if this user may, and returns the limit that then holds.
rlim_t lift_ceiling(int resource) {
    rlimit limit{};
    getrlimit(resource, &limit);
    const rlimit lifted{limit.rlim_cur, RLIM_INFINITY};
    const bool is_lifted = limit.rlim_max == RLIM_INFINITY || setrlimit(resource, &lifted) == 0;
    return is_lifted ? RLIM_INFINITY : limit.rlim_max;
}

}  // namespace

std::uint64_t count_oom_kills() {
    constexpr std::string_view key = "\noom_kill ";
    const os::Descriptor file(open("/proc/vmstat", O_RDONLY | O_CLOEXEC));
    const std::string text = read_all(file.number());
    const std::size_t at = text.find(key);
    return at == std::string::npos ? 0 : std::stoull(text.substr(at + key.size()));
}

MachineState::MachineState()
    : stack_ceiling_(lift_ceiling(RLIMIT_STACK)),
      memory_is_capped_(lift_ceiling(RLIMIT_AS) != RLIM_INFINITY ||
                        lift_ceiling(RLIMIT_DATA) != RLIM_INFINITY) {}

void MachineState::rule_out_machine_fault(const Usage& usage, const Limits& limits) const {
    if (usage.succeeded() || usage.over_a_limit()) return;
    if (memory_is_capped_) throw MachineFault(phrases::memory_is_capped);
    if (usage.signal == SIGSEGV && stack_ceiling_ < limits.memory_bytes)
        throw MachineFault(phrases::stack_is_capped);
}

}  // namespace trojka::sandbox
