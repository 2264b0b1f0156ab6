#include "trojka/sandbox/supervisor.hpp"

#include <malloc.h>
#include <sys/prctl.h>

#include <csignal>
#include <cstdio>
#include <string_view>
#include <tuple>

#include "trojka/os/output_file.hpp"
#include "trojka/sandbox/monitor.hpp"
#include "trojka/sandbox/packing.hpp"
#include "trojka/sandbox/programs.hpp"
#include "trojka/sandbox/scratch.hpp"

namespace trojka::sandbox {
namespace {

void serve() {
    // The program runs as the same user, so the supervisor's memory and descriptors need
    // protecting.
    checked(prctl(PR_SET_DUMPABLE, 0), "protect the supervisor");
    checked(prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt orphans");
    std::ignore = std::signal(SIGPIPE, SIG_IGN);

    Job job = unpack_job(read_all(supervisor_job_descriptor));
    const ScratchFolder folder(job.files);
    // The program's peak memory starts from the supervisor's size, so the supervisor frees these.
    job.files.clear();
    malloc_trim(0);

    Run run = run_monitored(job, folder.path());
    if (!job.products.empty() && run.usage.succeeded()) run.files = folder.collect(job.products);
    os::OutputFile("-").write(pack_run(run));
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
