#include "trojka/sandbox/sandbox.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <optional>
#include <tuple>

#include "trojka/sandbox/bubblewrap.hpp"
#include "trojka/sandbox/channel.hpp"
#include "trojka/sandbox/machine.hpp"
#include "trojka/sandbox/packing.hpp"
#include "trojka/sandbox/phrases.hpp"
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
    // F_SEAL_WRITE would fail now and then, while the kernel still holds one of the pages.
    checked(fcntl(file.number(), F_ADD_SEALS, F_SEAL_FUTURE_WRITE | F_SEAL_GROW | F_SEAL_SHRINK),
            "seal a file");
    return file;
}

/// While this object lives, this thread has the real ids of the user "nobody", which a child takes
/// on when it resets its ids. A program must not run as root, which owns the sandbox's devices and
/// obeys no limit on processes. The raw system calls, unlike the C library's, change one thread
/// only.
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

struct HiddenPaths {
    std::mutex mutex;
    std::set<std::filesystem::path> paths;
};

HiddenPaths& hidden() {
    static HiddenPaths all;
    return all;
}

}  // namespace

void hide(const std::filesystem::path& path) {
    std::error_code ignored;
    const std::lock_guard lock(hidden().mutex);
    hidden().paths.insert(
        std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored));
}

IdleSupervisors::Supervisor::~Supervisor() {
    channel.close();
    if (process != 0) TEMP_FAILURE_RETRY(waitpid(process, nullptr, 0));
}

Sandbox::Sandbox(const std::string& command, Isolation isolation,
                 std::function<std::uint64_t()> oom_kills)
    : command_(checked(open(command.c_str(), O_RDONLY | O_CLOEXEC), "open trojka itself")),
      isolation_(isolation),
      oom_kills_(std::move(oom_kills)) {
    // Both of trojka's executables hold solutions, which a student's program could run or read.
    std::error_code deleted;
    const std::string path = std::filesystem::canonical(command, deleted);
    hide(path);
    hide(path + "-serve");
    // An ignored SIGCHLD is inherited, and would lose every exit status.
    std::ignore = std::signal(SIGCHLD, SIG_DFL);
}

void Sandbox::require_working() const {
    constexpr Limits ample{10, 10, 1024 * mebibyte, mebibyte};
    std::ignore = run({{"/bin/true"}, ample});
}

Run Sandbox::run(const Job& job, std::string_view input) const {
    IdleSupervisors none;
    return run(job, input, none);
}

Run Sandbox::run(const Job& job, std::string_view input, IdleSupervisors& supervisors) const {
    return with_one_retry<Run>([&] { return attempt(job, input, supervisors); });
}

Attempt Sandbox::attempt(const Job& job, std::string_view input, IdleSupervisors& supervisors,
                         std::vector<Descriptor> shared) const {
    if (job.executable && !isolates()) {
        Job plain = job;
        plain.files["program"] = *std::exchange(plain.executable, {});
        return attempt(plain, input, supervisors, std::move(shared));
    }
    const MachineState machine;
    const std::uint64_t kills_before = oom_kills_();
    const Reply reply = ask_supervisor(job, input, supervisors, std::move(shared));
    Run run = reply.failure ? Run() : unpack_run(reply.run);
    if (run.usage.starved) return Message(phrases::too_busy);
    // The kernel does not say whom it ended for want of memory, so a crash at such a time is in
    // doubt.
    const bool crashed = reply.failure || !(run.usage.succeeded() || run.usage.over_a_limit());
    if (crashed && oom_kills_() != kills_before) return Message(phrases::out_of_memory);
    if (reply.failure && isolates())
        throw MachineFault(phrases::sandbox_failed, *reply.failure, phrases::remedy);
    if (reply.failure) throw MachineFault(phrases::supervisor_failed, *reply.failure);
    machine.rule_out_machine_fault(run.usage, job.limits);
    return run;
}

void Sandbox::start(IdleSupervisors::Supervisor& supervisor, const Job& job,
                    bool knows_size) const {
    std::vector<std::string> command;
    if (const std::lock_guard lock(hidden().mutex); isolates())
        command = bubblewrap_command(job, hidden().paths, knows_size);
    // The supervisor is started through a descriptor, so that the sandbox has no path to its file.
    command.insert(command.end(), {"/proc/self/fd/" + std::to_string(supervisor_command_descriptor),
                                   supervisor_argument});
    const std::string temporary = isolates() ? "/tmp" : temporary_folder();
    auto [ours, theirs] = make_channel();
    Pipe errors;
    std::optional<SpawnAsNobody> as_nobody;
    if (isolates() && geteuid() == 0) as_nobody.emplace();
    std::vector descriptors{theirs.number(), theirs.number(), errors.writing_end.number(),
                            command_.number()};
    const Descriptor executable = job.executable ? sealed_file(*job.executable) : Descriptor();
    if (job.executable) descriptors.push_back(executable.number());
    supervisor.process = start_process(command, {"TMPDIR=" + temporary}, descriptors);
    supervisor.scratch_bytes = scratch_size(job);
    supervisor.channel = std::move(ours);
    supervisor.errors = std::move(errors.reading_end);
}

Sandbox::Reply Sandbox::ask_supervisor(const Job& job, std::string_view input,
                                       IdleSupervisors& supervisors,
                                       std::vector<Descriptor> shared) const {
    const bool knows_size = bubblewrap_knows_size_;
    std::list<IdleSupervisors::Supervisor> taken;
    std::unique_lock lock(supervisors.mutex_);
    const auto idle = std::ranges::find(supervisors.idle_, scratch_size(job),
                                        &IdleSupervisors::Supervisor::scratch_bytes);
    const bool is_reused = idle != supervisors.idle_.end();
    if (is_reused) taken.splice(taken.end(), supervisors.idle_, idle);
    lock.unlock();
    if (!is_reused) start(taken.emplace_back(), job, knows_size);

    const int channel = taken.front().channel.number();
    const std::string& lent = job.lent_file.first;
    Request request;
    request.push_back(lent.empty() ? sealed_file(input)
                                   : Descriptor(checked(open(lent.c_str(), O_RDONLY | O_CLOEXEC),
                                                        "open a file")));
    request.push_back(sealed_file(pack_job(job)));
    std::ranges::move(shared, std::back_inserter(request));
    // A reused supervisor has ended if its last program changed /tmp, so a new one is started.
    if (!send_request(channel, request) && is_reused) {
        request.erase(request.begin(), request.begin() + 2);
        return ask_supervisor(job, input, supervisors, std::move(request));
    }
    // The other side sees a pipe's end only once no copy of it is left.
    request.clear();
    if (std::optional<std::string> run = receive_reply(channel)) {
        lock.lock();
        supervisors.idle_.splice(supervisors.idle_.end(), taken);
        return {std::move(*run), {}};
    }
    const std::string cause = read_all(taken.front().errors.number());
    const bool is_too_old = knows_size && cause.find("Unknown option --size") != std::string::npos;
    if (is_too_old) bubblewrap_knows_size_ = false;
    // The wires of a conversation are spent, so that must start again as a whole.
    if ((is_reused || is_too_old) && !shared.empty()) {
        Run spoilt;
        spoilt.usage.starved = true;
        return {pack_run(spoilt), {}};
    }
    if (is_reused || is_too_old) return ask_supervisor(job, input, supervisors, {});
    return {{}, cause.empty() ? Message(phrases::killed) : unpack_error(cause)};
}

}  // namespace trojka::sandbox
