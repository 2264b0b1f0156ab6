#include "trojka/sandbox/warden.hpp"

#include <malloc.h>
#include <sys/prctl.h>

#include <csignal>
#include <cstdio>
#include <string_view>
#include <tuple>

#include "trojka/os/output_file.hpp"
#include "trojka/sandbox/programs.hpp"
#include "trojka/sandbox/scratch.hpp"
#include "trojka/sandbox/watch.hpp"
#include "trojka/sandbox/wire.hpp"

namespace trojka::sandbox {
namespace {

void serve() {
    // The program runs as the same user. This keeps it from the warden's memory and descriptors.
    checked(prctl(PR_SET_DUMPABLE, 0), "protect the warden");
    checked(prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt orphans");
    std::ignore = std::signal(SIGPIPE, SIG_IGN);

    Job job = unpack_job(read_all(warden_job_descriptor));
    const ScratchFolder folder(job.files);
    // The program's peak memory starts from the warden's size.
    job.files.clear();
    malloc_trim(0);

    Run run = watch(job, folder.path());
    if (!job.keep.empty() && run.usage.succeeded()) run.files = folder.collect(job.keep);
    os::OutputFile("-").write(pack_run(run));
}

}  // namespace

bool is_warden(int count, const char* const* arguments) {
    return count == 2 && std::string_view(arguments[1]) == warden_argument;
}

void run_warden() {
    try {
        serve();
        _exit(0);
    } catch (const std::exception& error) {
        std::ignore = std::fputs(error.what(), stderr);
        _exit(1);
    }
}

}  // namespace trojka::sandbox
