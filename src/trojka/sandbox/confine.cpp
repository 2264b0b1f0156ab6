#include <sched.h>
#include <seccomp.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include <algorithm>
#include <cerrno>
#include <memory>

#include "trojka/sandbox/monitor.hpp"

namespace trojka::sandbox {
namespace {

void limit(int resource, rlim_t wanted, bool hard = true) {
    rlimit limits{};
    checked(getrlimit(resource, &limits), "read a limit");
    limits.rlim_cur = std::min(wanted, limits.rlim_max);
    if (hard) limits.rlim_max = limits.rlim_cur;
    checked(setrlimit(resource, &limits), "set a limit");
}

void require(int result) {
    errno = -result;
    checked(result, "filter system calls");
}

}  // namespace

void limit_resources(const Limits& limits, bool isolated) {
    constexpr rlim_t max_open_files = 256;
    limit(RLIMIT_AS, RLIM_INFINITY);
    limit(RLIMIT_DATA, RLIM_INFINITY);
    // Programs raise their own stack limit, and the limit on memory still binds them if they do.
    limit(RLIMIT_STACK, limits.memory_bytes, false);
    // The supervisor enforces the time limit. This limit matters only if the supervisor is held up.
    limit(RLIMIT_CPU, static_cast<rlim_t>(limits.cpu_seconds) + 2);
    limit(RLIMIT_FSIZE, limits.scratch_bytes);
    limit(RLIMIT_NOFILE, max_open_files);
    // A limit of 1, unlike 0, also keeps core dumps from being piped to a crash reporter.
    limit(RLIMIT_CORE, 1);
    // Outside a user namespace, this limit would count all of the user's processes.
    if (isolated) limit(RLIMIT_NPROC, max_processes);
}

void filter_system_calls() {
    const std::unique_ptr<void, void (*)(void*)> filter(seccomp_init(SCMP_ACT_ALLOW),
                                                        seccomp_release);
    const auto deny = [&](int call, std::initializer_list<scmp_arg_cmp> when = {}) {
        // Libraries fall back to older calls when they get ENOSYS.
        require(seccomp_rule_add_array(filter.get(), SCMP_ACT_ERRNO(ENOSYS), call,
                                       static_cast<unsigned>(when.size()), when.begin()));
    };
    // These calls make memory that no process is charged for.
    for (const int call : {SCMP_SYS(memfd_create), SCMP_SYS(shmget), SCMP_SYS(msgget),
                           SCMP_SYS(semget), SCMP_SYS(mq_open)}) {
        deny(call);
    }
    // A nested namespace could mount more scratch space. A filter cannot read clone3's flags.
    deny(SCMP_SYS(unshare));
    deny(SCMP_SYS(clone3));
    deny(SCMP_SYS(clone), {{0, SCMP_CMP_MASKED_EQ, CLONE_NEWUSER, CLONE_NEWUSER}});
    // A program must not change the supervisor's limits, or open a socket that escapes namespaces.
    deny(SCMP_SYS(prlimit64), {{0, SCMP_CMP_NE, 0, 0}});
    deny(SCMP_SYS(socket), {{0, SCMP_CMP_NE, AF_UNIX, 0}});
    // These calls could slow the supervisor, and every program that it starts later.
    for (const int call :
         {SCMP_SYS(setpriority), SCMP_SYS(ioprio_set), SCMP_SYS(sched_setaffinity),
          SCMP_SYS(sched_setscheduler), SCMP_SYS(sched_setparam), SCMP_SYS(sched_setattr)}) {
        deny(call);
    }
    // These calls reach the user's keys, and parts of the kernel that no solution needs.
    for (const int call : {SCMP_SYS(keyctl), SCMP_SYS(add_key), SCMP_SYS(request_key),
                           SCMP_SYS(ptrace), SCMP_SYS(bpf), SCMP_SYS(io_uring_setup),
                           SCMP_SYS(perf_event_open), SCMP_SYS(userfaultfd)}) {
        deny(call);
    }
    require(seccomp_load(filter.get()));
}

}  // namespace trojka::sandbox
