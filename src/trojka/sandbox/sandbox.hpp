// Runs other people's programs.
//
// Each job gets a supervisor: a fresh start of the trojka command, which is process 1 inside
// bubblewrap. It starts the program, enforces the limits, and reports through a pipe. Being fresh,
// it passes on no memory figure of the caller's. Files cross in messages, so no folder of the host
// is shared.
#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "trojka/os/descriptor.hpp"
#include "trojka/sandbox/job.hpp"
#include "trojka/sandbox/machine.hpp"

namespace trojka::sandbox {

enum class Isolation { bubblewrap, none };

class Sandbox {
public:
    /// `command` is a program whose main hands over to run_supervisor when is_supervisor says so.
    Sandbox(const std::string& command, Isolation isolation,
            std::function<std::uint64_t()> oom_kills = count_oom_kills);

    [[nodiscard]] bool isolates() const { return isolation_ == Isolation::bubblewrap; }

    /// Throws MachineFault if the job could not be run properly. Threads may call it at once.
    [[nodiscard]] Run run(const Job& job, std::string_view input = {}) const;

    /// Throws MachineFault if no job could be run.
    void require_working() const;

private:
    /// What the supervisor sent back: a packed Run, or else the reason why it failed.
    struct Reply {
        std::string run;
        std::optional<std::string> failure;
    };

    [[nodiscard]] Reply ask_supervisor(const Job& job, std::string_view input) const;

    std::string command_path_;
    os::Descriptor command_;
    Isolation isolation_;
    std::function<std::uint64_t()> oom_kills_;
    mutable std::atomic<bool> bubblewrap_knows_size_ = true;
};

}  // namespace trojka::sandbox
