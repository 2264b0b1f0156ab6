#include "trojka/sandbox/supervisor.hpp"

#include <malloc.h>
#include <sys/prctl.h>

#include <csignal>
#include <cstdio>
#include <string_view>
#include <tuple>

#include "trojka/sandbox/channel.hpp"
#include "trojka/sandbox/confine.hpp"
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
    // The program's peak memory starts from the supervisor's size, so the supervisor frees these.
    job.files.clear();
    malloc_trim(0);

    Run run = run_monitored(job, folder.path());
    if (!job.products.empty() && !run.usage.over_a_limit())
        run.files = folder.collect(job.products);
    return run;
}

void serve() {
    // The program runs as the same user, so the supervisor's memory and descriptors need
    // protecting.
    checked(prctl(PR_SET_DUMPABLE, 0), "protect the supervisor");
    checked(prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt orphans");
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    if (is_isolated()) filter_system_calls();

    while (std::optional<Request> request = receive_request(STDOUT_FILENO)) {
        send_reply(STDOUT_FILENO, pack_run(run_job(std::move(*request))));
        if (is_isolated() && !std::filesystem::is_empty("/tmp")) return;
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
        std::ignore = std::fputs(error.what(), stderr);
        _exit(1);
    }
}

}  // namespace trojka::sandbox
