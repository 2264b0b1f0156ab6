// A command to run under limits, and what became of it.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "trojka/os/error.hpp"

namespace trojka::sandbox {

inline constexpr std::uint64_t mebibyte = std::uint64_t{1} << 20;

/// A program may have this many processes and threads in all.
inline constexpr unsigned max_processes = 64;

/// The contents of files, by their relative paths.
using Files = std::map<std::string, std::string>;

struct Limits {
    double cpu_seconds = 0;
    /// This limit leaves out the time in which the program only waits for a busy machine.
    double wall_seconds = 0;
    std::uint64_t memory_bytes = 0;
    /// Standard output and standard error each get this much.
    std::uint64_t output_bytes = 0;
    /// The program may write this much in its folder.
    std::uint64_t scratch_bytes = 64 * mebibyte;
};

/// A program's place in a conversation, which conversation.hpp describes.
struct Seat {
    /// What becomes of the pipes or the FIFOs that come with the job.
    enum class Ends { none, streams, fifos, fifos_as_streams };

    Ends ends = Ends::none;
    unsigned party = 0;
};

struct Job {
    /// The first argument is the program's path, which is absolute or starts in the job's folder.
    std::vector<std::string> arguments;
    Limits limits;
    /// These files are put in the job's folder, and are all executable.
    Files files{};
    /// Unless this text is empty, the files whose names end with it are brought back.
    std::string products{};
    /// The entries of /etc whose names begin with this text are visible too.
    std::string etc_prefix{};
    /// A file of ours that is too large to copy, and its path in the sandbox. It takes the place of
    /// standard input.
    std::pair<std::string, std::string> lent_file{};
    /// The folder's file "program", if it has one. It enters a sandbox once, read-only, since
    /// copying a static program takes several times as long as a small test.
    std::shared_ptr<const std::string> executable{};
    Seat seat{};
};

/// What a program used, together with every process that it started, and how it ended.
struct Usage {
    double cpu_seconds = 0;
    std::uint64_t peak_bytes = 0;
    int exit_code = 0;
    int signal = 0;
    /// The errno, if the system would not execute the program.
    int exec_error = 0;
    bool over_memory = false;
    bool over_output = false;
    bool over_cpu = false;
    bool over_wall = false;
    bool over_processes = false;
    /// Whether the program was stopped for having waited too long for a busy machine. Sandbox::run
    /// never gives such a run back.
    bool starved = false;
    /// Whether it is over the wall's limit because it and its interactor waited for each other, and
    /// whether it then waited to read.
    bool deadlocked = false;
    bool was_reading = false;

    [[nodiscard]] bool over_a_limit() const {
        return over_memory || over_output || over_cpu || over_wall || over_processes;
    }
    [[nodiscard]] bool succeeded() const {
        return !over_a_limit() && exit_code == 0 && signal == 0 && exec_error == 0;
    }
};

struct Run {
    Usage usage;
    std::string output{};
    /// The start and the end of standard error.
    std::string errors{};
    Files files{};
};

/// The machine cannot do what is asked, and the program is not to blame.
class MachineFault : public Fault {
public:
    using Fault::Fault;
};

/// Throws MachineFault with errno. The action completes "cannot", and is in English only.
[[noreturn]] void throw_failed_call(const char* action);

/// Passes on the result of a system call, or throws if it is negative.
template <class Result>
Result checked(Result result, const char* action) {
    if (result < 0) throw_failed_call(action);
    return result;
}

}  // namespace trojka::sandbox
