#include "trojka/sandbox/supervisor.hpp"

#include <fcntl.h>
#include <linux/fs.h>
#include <malloc.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <csignal>
#include <string_view>
#include <tuple>

#include "trojka/sandbox/channel.hpp"
#include "trojka/sandbox/monitor.hpp"
#include "trojka/sandbox/packing.hpp"
#include "trojka/sandbox/programs.hpp"
#include "trojka/sandbox/scratch.hpp"

namespace trojka::sandbox {
namespace {

Run run_job(Request request) {
    checked(dup2(request[0].number(), STDIN_FILENO), "redirect input");
    Job job = unpack_job(read_all(request[1].number()));
    const ScratchFolder folder(job.files);
    if (is_isolated() && std::filesystem::exists(executable_path))
        std::filesystem::create_symlink(executable_path, folder.path() + "/program");
    // The program's peak memory starts from the supervisor's size, so the supervisor frees these.
    job.files.clear();
    malloc_trim(0);

    request.erase(request.begin(), request.begin() + 2);
    Run run = run_monitored(job, folder.path(), std::move(request));
    if (!job.products.empty() && !run.usage.over_a_limit())
        run.files = folder.collect(job.products);
    return run;
}

/// Gives the mode, flags and attributes of /tmp, where a program could leave a trace.
auto state_of_tmp() {
    const os::Descriptor folder(open("/tmp", O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    struct stat status {};
    long flags = 0;
    fstat(folder.number(), &status);
    ioctl(folder.number(), FS_IOC_GETFLAGS, &flags);
    return std::tuple(status.st_mode, flags, flistxattr(folder.number(), nullptr, 0));
}

void serve() {
    // The program runs as the same user, so the supervisor's memory and descriptors need
    // protecting.
    checked(prctl(PR_SET_DUMPABLE, 0), "protect the supervisor");
    checked(prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt orphans");
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    if (is_isolated()) filter_system_calls();

    const auto fresh = state_of_tmp();
    while (std::optional<Request> request = receive_request(STDOUT_FILENO)) {
        const Run run = run_job(std::move(*request));
        const bool is_spent =
            is_isolated() && (state_of_tmp() != fresh || !std::filesystem::is_empty("/tmp"));
        // The next request is refused before the Sandbox can send it.
        if (is_spent) shutdown(STDOUT_FILENO, SHUT_RD);
        send_reply(STDOUT_FILENO, pack_run(run));
        if (is_spent) return;
        if (is_isolated())
            checked(utimensat(AT_FDCWD, "/tmp", nullptr, 0), "reset the scratch folder's times");
    }
}

}  // namespace

bool is_supervisor(int count, const char* const* arguments) {
    return count == 2 && std::string_view(arguments[1]) == supervisor_argument;
}

void run_supervisor() {
    try {
        serve();
        _exit(0);
    } catch (const std::exception& error) {
        const std::string report = pack_error(error);
        std::ignore = write(STDERR_FILENO, report.data(), report.size());
        _exit(1);
    }
}

}  // namespace trojka::sandbox

#ifdef __SANITIZE_ADDRESS__
/// The address sanitizer holds freed memory back, and a program's peak would start from that.
extern "C" const char* __asan_default_options() { return "quarantine_size_mb=8"; }
#endif
