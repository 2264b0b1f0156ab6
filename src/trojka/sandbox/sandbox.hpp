// Runs other people's programs.
//
// A job is run by a supervisor: a fresh start of the trojka command, which is process 1 inside
// bubblewrap. It starts the program, enforces the limits, and reports through a socket. A child
// inherits its parent's peak memory, so the parent must be such a small, fresh process. Files cross
// in messages, so no folder of the host is shared.
#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <list>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "trojka/os/descriptor.hpp"
#include "trojka/sandbox/job.hpp"
#include "trojka/sandbox/machine.hpp"

namespace trojka::sandbox {

enum class Isolation { bubblewrap, none };

/// Hides a file or a folder from every sandbox that this process starts from now on. That matters
/// only if it lies among the system's software, such as under /usr, since no other place is seen.
void hide(const std::filesystem::path& path);

/// Keeps the supervisors of one program between its runs, since starting a sandbox takes several
/// times as long as a small test. No run finds a file or a process of an earlier one, and no two
/// programs share a sandbox.
class IdleSupervisors {
    friend class Sandbox;

    struct Supervisor {
        Supervisor() = default;
        Supervisor(const Supervisor&) = delete;
        Supervisor& operator=(const Supervisor&) = delete;
        /// Closes the channel, and waits until the sandbox is gone.
        ~Supervisor();

        os::Descriptor channel;
        os::Descriptor errors;
        pid_t process = 0;
        std::uint64_t scratch_bytes = 0;
    };

    std::mutex mutex_;
    std::list<Supervisor> idle_;
};

/// A run, or else why the machine spoilt it.
using Attempt = std::variant<Run, Message>;

/// Makes a second attempt if the first is spoilt. Throws MachineFault if that is too.
template <class Outcome>
Outcome with_one_retry(const std::function<std::variant<Outcome, Message>()>& attempt) {
    std::variant<Outcome, Message> made = attempt();
    if (made.index() != 0) made = attempt();
    if (made.index() != 0) throw MachineFault(std::get<Message>(made));
    return std::get<Outcome>(std::move(made));
}

class Sandbox {
public:
    /// `command` is a program whose main hands over to run_supervisor when is_supervisor says so.
    Sandbox(const std::string& command, Isolation isolation,
            std::function<std::uint64_t()> oom_kills = count_oom_kills);

    [[nodiscard]] bool isolates() const { return isolation_ == Isolation::bubblewrap; }

    /// Throws MachineFault if the job could not be run properly. Threads may call it at once.
    [[nodiscard]] Run run(const Job& job, std::string_view input = {}) const;
    /// Every call with the same supervisors must run the same program.
    [[nodiscard]] Run run(const Job& job, std::string_view input,
                          IdleSupervisors& supervisors) const;

    /// Runs the job once. A job with a seat comes with the descriptors that it shares.
    [[nodiscard]] Attempt attempt(const Job& job, std::string_view input,
                                  IdleSupervisors& supervisors,
                                  std::vector<os::Descriptor> shared = {}) const;

    /// Throws MachineFault if no job could be run.
    void require_working() const;

private:
    /// What the supervisor sent back: a packed Run, or else the reason why it failed.
    struct Reply {
        std::string run;
        std::optional<Message> failure;
    };

    void start(IdleSupervisors::Supervisor& supervisor, const Job& job, bool knows_size) const;
    [[nodiscard]] Reply ask_supervisor(const Job& job, std::string_view input,
                                       IdleSupervisors& supervisors,
                                       std::vector<os::Descriptor> shared) const;

    os::Descriptor command_;
    Isolation isolation_;
    std::function<std::uint64_t()> oom_kills_;
    mutable std::atomic<bool> bubblewrap_knows_size_ = true;
};

}  // namespace trojka::sandbox
