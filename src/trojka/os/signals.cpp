#include "trojka/os/signals.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <tuple>
#include <utility>

namespace trojka::os {
namespace {

constexpr std::array ending_signals{SIGINT,  SIGTERM, SIGHUP,  SIGQUIT,
                                    SIGALRM, SIGXCPU, SIGUSR1, SIGUSR2};

std::array<std::atomic<const char*>, 4> paths_to_remove{};
std::size_t paths_in_use = 0;

extern "C" void remove_and_end(int signal) {
    for (const auto& entry : paths_to_remove) {
        if (const char* path = entry.load(); path != nullptr) unlink(path);
    }
    std::ignore = std::signal(signal, SIG_DFL);
    std::ignore = std::raise(signal);
}

std::atomic<bool> interrupted = false;

extern "C" void note_interrupt(int /*signal*/) { interrupted = true; }

/// Installs the handler, and returns the earlier one. A signal that was being ignored, as under
/// nohup, stays ignored.
sighandler_t handle(int signal, sighandler_t handler) {
    const sighandler_t earlier = std::signal(signal, handler);
    if (earlier == SIG_IGN) std::ignore = std::signal(signal, SIG_IGN);
    return earlier;
}

}  // namespace

CatchInterrupt::CatchInterrupt() : earlier_handler_(handle(SIGINT, note_interrupt)) {}

CatchInterrupt::~CatchInterrupt() { std::ignore = std::signal(SIGINT, earlier_handler_); }

bool CatchInterrupt::caught() { return interrupted; }

void ignore_write_signals() {
    for (const int signal : {SIGPIPE, SIGXFSZ}) std::ignore = std::signal(signal, SIG_IGN);
}

RemoveOnSignal::RemoveOnSignal(std::string path) : path_(std::move(path)) {
    if (path_.empty()) return;
    paths_to_remove.at(paths_in_use++) = path_.c_str();
    for (const int signal : ending_signals) handle(signal, remove_and_end);
}

RemoveOnSignal::~RemoveOnSignal() {
    if (!path_.empty()) paths_to_remove[--paths_in_use] = nullptr;
}

DelaySignals::DelaySignals() {
    sigset_t endings;
    sigemptyset(&endings);
    for (const int signal : ending_signals) sigaddset(&endings, signal);
    pthread_sigmask(SIG_BLOCK, &endings, &earlier_);
}

DelaySignals::~DelaySignals() { pthread_sigmask(SIG_SETMASK, &earlier_, nullptr); }

}  // namespace trojka::os
