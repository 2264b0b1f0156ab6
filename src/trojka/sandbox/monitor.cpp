#include "trojka/sandbox/monitor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/statvfs.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <tuple>
#include <utility>

#include "trojka/sandbox/board.hpp"
#include "trojka/sandbox/packing.hpp"
#include "trojka/sandbox/programs.hpp"

namespace trojka::sandbox {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds sample_interval(10);

std::uint64_t scratch_in_use() {
    struct statvfs scratch {};
    if (!is_isolated() || statvfs("/tmp", &scratch) != 0) return 0;
    return (scratch.f_blocks - scratch.f_bfree) * scratch.f_frsize;
}

/// Gives the program its ends of the wires. No descriptor that is still needed may be among the
/// first, which the ends take.
void take_seat(Seat::Ends kind, const std::vector<os::Descriptor>& ends) {
    // The supervisor must be able to see that this process waits. No program is running yet.
    if (kind == Seat::Ends::fifos_as_streams) prctl(PR_SET_DUMPABLE, 1);
    for (int place = kind == Seat::Ends::fifos ? 3 : 0; const os::Descriptor& end : ends) {
        int number = end.number();
        if (kind == Seat::Ends::fifos_as_streams) {
            const std::string path = "/proc/self/fd/" + std::to_string(number);
            number = checked(open(path.c_str(), (place == 0 ? O_RDONLY : O_WRONLY) | O_CLOEXEC),
                             "open a FIFO");
        }
        checked(dup2(number, place++), "join a pipe");
    }
}

/// Executes the program. It returns only if exec is refused, and then gives the errno.
int become_program(Job job, const std::string& folder, bool isolated,
                   const std::vector<os::Descriptor>& ends) {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    for (int signal = 1; signal < NSIG; ++signal) std::ignore = std::signal(signal, SIG_DFL);
    checked(setsid(), "start a session");
    checked(prctl(PR_SET_PDEATHSIG, SIGKILL), "tie the program to its supervisor");
    checked(chdir(folder.c_str()), "enter the scratch folder");
    checked(close_range(3, ~0U, CLOSE_RANGE_CLOEXEC), "close descriptors");
    take_seat(job.seat.ends, ends);
    limit_resources(job.limits, isolated);

    std::vector<std::string> environment{"PATH=/usr/local/bin:/usr/bin:/bin", "LANG=C.UTF-8",
                                         "HOME=" + folder, "TMPDIR=" + folder};
    execve(job.arguments[0].c_str(), pointers_to(job.arguments).data(),
           pointers_to(environment).data());
    return errno;
}

class Monitor {
public:
    Monitor(const Job& job, const std::string& folder, std::vector<os::Descriptor> shared)
        : limits_(job.limits), party_(job.seat.party) {
        if (!shared.empty()) {
            board_ = Board::in_file(shared[0].number());
            shared.erase(shared.begin());
        }
        sigset_t child_ended;
        sigemptyset(&child_ended);
        sigaddset(&child_ended, SIGCHLD);
        sigprocmask(SIG_BLOCK, &child_ended, nullptr);
        endings_ =
            os::Descriptor(checked(signalfd(-1, &child_ended, SFD_CLOEXEC), "watch children"));
        start(job, folder, std::move(shared));
        // Reserved memory costs nothing until it is touched, while growing would copy the text.
        run_.output.reserve(limits_.output_bytes);
    }

    Run finish() {
        follow();
        if (board_) board_->leave(party_);
        end_all();
        const std::string report = read_all(failure_.reading_end.number());
        if (!report.empty() && std::isdigit(report[0]) == 0)
            throw MachineFault(unpack_error(report));
        if (!report.empty()) usage().exec_error = std::stoi(report);
        while (!usage().over_output && (take(output_, run_.output) || take(errors_, run_.errors)))
            continue;
        update_usage(0, 0);

        constexpr std::size_t kept = 8192;
        if (run_.errors.size() > 2 * kept)
            run_.errors.replace(kept, run_.errors.size() - 2 * kept, "\n...\n");
        if (usage().over_output) run_.output.clear();
        return std::move(run_);
    }

private:
    Usage& usage() { return run_.usage; }

    void start(const Job& job, const std::string& folder, std::vector<os::Descriptor> ends) {
        const bool isolated = is_isolated();
        const auto lift = [&](os::Descriptor& one) {
            one = os::Descriptor(checked(fcntl(one.number(), F_DUPFD_CLOEXEC, 3 + ends.size()),
                                         "move a descriptor"));
        };
        std::ranges::for_each(ends, lift);
        lift(failure_.writing_end);
        program_ = checked(fork(), "start a process");
        if (program_ == 0) {
            std::string report;
            try {
                checked(dup2(output_.writing_end.number(), STDOUT_FILENO), "redirect output");
                checked(dup2(errors_.writing_end.number(), STDERR_FILENO), "redirect errors");
                report = std::to_string(become_program(job, folder, isolated, ends));
            } catch (const std::exception& error) {
                report = pack_error(error);
            }
            std::ignore = write(failure_.writing_end.number(), report.data(), report.size());
            _exit(1);
        }
        failure_.writing_end.close();
        // The writing ends stay open here, so the pipes never signal an end.
        for (const Pipe* pipe : {&output_, &errors_})
            fcntl(pipe->reading_end.number(), F_SETFL, O_NONBLOCK);
    }

    void follow() {
        const Clock::time_point began = Clock::now();
        Clock::time_point next_sample = began + sample_interval;
        while (!ended_ && !usage().over_a_limit() && !usage().starved &&
               !(board_ && board_->is_over)) {
            std::array<pollfd, 4> events{{{output_.reading_end.number(), POLLIN, 0},
                                          {errors_.reading_end.number(), POLLIN, 0},
                                          {endings_.number(), POLLIN, 0},
                                          {STDOUT_FILENO, 0, 0}}};
            const auto wait =
                std::chrono::ceil<std::chrono::milliseconds>(next_sample - Clock::now());
            poll(events.data(), events.size(), std::max(0, static_cast<int>(wait.count())));
            if (events[0].revents != 0) take(output_, run_.output);
            if (events[1].revents != 0) take(errors_, run_.errors);
            if (std::string signals;
                events[2].revents != 0 && read_some(endings_.number(), signals)) {
                while (reap(WNOHANG)) continue;
            }
            if (events[3].revents != 0) return;
            if (ended_ || Clock::now() < next_sample) continue;
            sample(std::chrono::duration<double>(Clock::now() - began).count());
            next_sample = Clock::now() + sample_interval;
        }
    }

    bool take(const Pipe& pipe, std::string& text) {
        const bool took = read_some(pipe.reading_end.number(), text);
        if (text.size() > limits_.output_bytes) usage().over_output = true;
        return took;
    }

    bool reap(int flags) {
        int status = 0;
        rusage used{};
        const pid_t child = wait4(-1, &status, flags | __WALL, &used);
        for (const timeval time : {used.ru_utime, used.ru_stime})
            ended_seconds_ +=
                static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
        usage().peak_bytes =
            std::max(usage().peak_bytes, static_cast<std::uint64_t>(used.ru_maxrss) * 1024);
        if (child == program_ && !ended_) {
            ended_ = true;
            usage().exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
            usage().signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
        }
        return child > 0;
    }

    void sample(double elapsed) {
        constexpr double longest_gap = 0.1;
        constexpr double longest_stretch = 10;
        const ProcessTree tree = descendants();
        const bool has_worked = usage().cpu_seconds != ended_seconds_ + tree.cpu_seconds;
        // An old bubblewrap cannot bound the scratch folder, so any excess there counts as memory.
        const std::uint64_t excess =
            std::max(scratch_in_use(), scratch_allowed_) - scratch_allowed_;
        update_usage(tree.cpu_seconds, tree.resident_bytes + excess);
        usage().over_processes = tree.threads > max_processes;
        // A long gap between samples means that the supervisor was held up too.
        const double gap = std::min(elapsed - std::exchange(last_sample_, elapsed), longest_gap);
        const bool is_busy = tree.is_busy();
        const auto wait = board_ && !is_busy ? tree.wait() : ProcessTree::Wait::none;
        const bool waits_for_a_party = wait != ProcessTree::Wait::none;
        if (!is_busy) (waits_for_a_party ? waited_seconds_ : idle_seconds_) += gap;
        usage().over_wall = elapsed > limits_.wall_seconds &&
                            usage().cpu_seconds + idle_seconds_ > limits_.wall_seconds;
        usage().starved = !usage().over_a_limit() && !waits_for_a_party &&
                          elapsed - waited_seconds_ > longest_stretch * limits_.wall_seconds;
        if (!board_) return;
        board_->note(party_, waits_for_a_party && !has_worked);
        if (!board_->must_give_up(party_)) return;
        usage().over_wall = usage().deadlocked = true;
        usage().was_reading = wait == ProcessTree::Wait::to_read;
    }

    /// Adds what the living processes use to what the ended ones used.
    void update_usage(double cpu_seconds, std::uint64_t resident_bytes) {
        usage().cpu_seconds = ended_seconds_ + cpu_seconds;
        usage().peak_bytes = std::max(usage().peak_bytes, resident_bytes);
        usage().over_cpu = usage().over_cpu || usage().cpu_seconds > limits_.cpu_seconds;
        usage().over_memory = usage().peak_bytes > limits_.memory_bytes;
    }

    void end_all() {
        siginfo_t ignored{};
        while (waitid(P_ALL, 0, &ignored, WEXITED | WNOHANG | WNOWAIT | __WALL) == 0) {
            // When process 1 signals -1, that reaches all the others in its namespace, and no more.
            for (const pid_t process : is_isolated() ? std::vector{-1} : descendants().processes) {
                kill(process, SIGKILL);
            }
            for (int flags = 0; reap(flags);) flags = WNOHANG;
        }
    }

    Limits limits_;
    unsigned party_;
    std::uint64_t scratch_allowed_ = scratch_in_use() + limits_.scratch_bytes;
    Pipe output_;
    Pipe errors_;
    /// This pipe closes at a successful exec. Otherwise it carries an errno or a message.
    Pipe failure_;
    std::shared_ptr<Board> board_;
    os::Descriptor endings_;
    pid_t program_ = 0;
    bool ended_ = false;
    double ended_seconds_ = 0;
    double last_sample_ = 0;
    double idle_seconds_ = 0;
    double waited_seconds_ = 0;
    Run run_;
};

}  // namespace

bool is_isolated() { return getpid() == 1; }

Run run_monitored(const Job& job, const std::string& folder, std::vector<os::Descriptor> shared) {
    return Monitor(job, folder, std::move(shared)).finish();
}

}  // namespace trojka::sandbox
