#include "trojka/sandbox/sandbox.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>
#include <filesystem>
#include <optional>
#include <tuple>

#include "trojka/sandbox/bubblewrap.hpp"
#include "trojka/sandbox/machine.hpp"
#include "trojka/sandbox/packing.hpp"
#include "trojka/sandbox/programs.hpp"
#include "trojka/sandbox/scratch.hpp"
#include "trojka/sandbox/supervisor.hpp"

namespace trojka::sandbox {
namespace {

using os::Descriptor;

/// Puts the bytes in a file in memory, which can be sought and mapped, and which nobody can change.
Descriptor sealed_file(std::string_view bytes) {
    Descriptor file(
        checked(memfd_create("trojka", MFD_CLOEXEC | MFD_ALLOW_SEALING), "make a file"));
    for (off_t written = 0; !bytes.empty();) {
        const ssize_t size =
            checked(pwrite(file.number(), bytes.data(), bytes.size(), written), "fill a file");
        bytes.remove_prefix(static_cast<std::size_t>(size));
        written += size;
    }
    checked(fcntl(file.number(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK),
            "seal a file");
    return file;
}

/// While this object lives, this thread's real ids are nobody's, and a child that resets its ids
/// becomes nobody. A program must not run as root, which owns the sandbox's devices and obeys no
/// limit on processes. The raw system calls, unlike the C library's, change one thread only.
class SpawnAsNobody {
public:
    SpawnAsNobody() {
        constexpr long nobody = 65534;
        checked(syscall(SYS_setgroups, 0, nullptr), "leave root's groups");
        checked(syscall(SYS_setresgid, nobody, -1, -1), "join nobody's group");
        checked(syscall(SYS_setresuid, nobody, -1, -1), "become nobody");
    }
    SpawnAsNobody(const SpawnAsNobody&) = delete;
    SpawnAsNobody& operator=(const SpawnAsNobody&) = delete;
    ~SpawnAsNobody() {
        syscall(SYS_setresuid, geteuid(), -1, -1);
        syscall(SYS_setresgid, getegid(), -1, -1);
    }
};

/// Starts the command in a session of its own, where the descriptors become 0, 1, 2 and so on.
pid_t start(std::vector<std::string> command, std::vector<std::string> environment,
            const std::vector<int>& descriptors) {
    // The descriptors are first copied to high numbers, so that no move overwrites a later one's
    // source.
    std::vector<Descriptor> copies;
    copies.reserve(descriptors.size());
    for (const int descriptor : descriptors) {
        copies.emplace_back(
            checked(fcntl(descriptor, F_DUPFD_CLOEXEC, descriptors.size()), "copy a descriptor"));
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int number = 0;
    for (const Descriptor& copy : copies)
        posix_spawn_file_actions_adddup2(&actions, copy.number(), number++);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_RESETIDS);

    pid_t child = 0;
    errno = posix_spawn(&child, command[0].c_str(), &actions, &attributes,
                        pointers_to(command).data(), pointers_to(environment).data());
    const int result = errno == 0 ? child : -1;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return checked(result, "start a process");
}

}  // namespace

Sandbox::Sandbox(const std::string& command, Isolation isolation,
                 std::function<std::uint64_t()> oom_kills)
    : command_(checked(open(command.c_str(), O_RDONLY | O_CLOEXEC), "open trojka itself")),
      isolation_(isolation),
      oom_kills_(std::move(oom_kills)) {
    std::error_code deleted;
    command_path_ = std::filesystem::canonical(command, deleted);
    // An ignored SIGCHLD is inherited, and would lose every exit status.
    std::ignore = std::signal(SIGCHLD, SIG_DFL);
}

void Sandbox::require_working() const {
    constexpr Limits ample{10, 10, 1024 * mebibyte, mebibyte};
    std::ignore = run({{"/bin/true"}, ample});
}

Run Sandbox::run(const Job& job, std::string_view input) const {
    const MachineState machine;
    // The kernel does not say whom it ended for want of memory, so a crash at such a time is
    // retried.
    for (int attempt = 0; attempt < 2; ++attempt) {
        const std::uint64_t kills_before = oom_kills_();
        const Reply reply = ask_supervisor(job, input);
        Run run = reply.failure ? Run() : unpack_run(reply.run);
        const bool crashed = reply.failure || !(run.usage.succeeded() || run.usage.over_a_limit());
        if (crashed && oom_kills_() != kills_before) continue;
        if (reply.failure) {
            throw MachineFault(
                isolates() ? "the sandbox failed (" + *reply.failure + "). " + bubblewrap_remedy
                           : "the program's supervisor failed (" + *reply.failure + ")");
        }
        machine.rule_out_machine_fault(run.usage, job.limits);
        return run;
    }
    throw MachineFault(
        "this machine ran out of memory while a program was running. Free some, or run fewer at "
        "once with --jobs");
}

Sandbox::Reply Sandbox::ask_supervisor(const Job& job, std::string_view input) const {
    const bool isolated = isolates();
    const bool knows_size = bubblewrap_knows_size_;
    std::vector<std::string> command;
    if (isolated) command = bubblewrap_command(job, command_path_, knows_size);
    // The supervisor is started through a descriptor, so that the sandbox has no path to its file.
    command.insert(command.end(), {"/proc/self/fd/" + std::to_string(supervisor_command_descriptor),
                                   supervisor_argument});
    const std::string temporary = isolated ? "/tmp" : temporary_folder();

    Pipe reply;
    Pipe errors;
    std::optional<SpawnAsNobody> as_nobody;
    if (isolated && geteuid() == 0) as_nobody.emplace();
    const pid_t child =
        start(command, {"TMPDIR=" + temporary},
              {sealed_file(input).number(), reply.writing_end.number(), errors.writing_end.number(),
               sealed_file(pack_job(job)).number(), command_.number()});
    as_nobody.reset();
    reply.writing_end.close();
    errors.writing_end.close();
    std::string bytes = read_all(reply.reading_end.number());
    const std::string cause = read_all(errors.reading_end.number());
    int status = -1;
    TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
    if (status == 0) return {std::move(bytes), {}};
    if (knows_size && cause.find("Unknown option --size") != std::string::npos) {
        bubblewrap_knows_size_ = false;
        return ask_supervisor(job, input);
    }
    return {{}, cause.empty() ? "it was killed" : cause.substr(0, cause.find('\n'))};
}

}  // namespace trojka::sandbox
