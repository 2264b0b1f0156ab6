#include "trojka/cli/signals.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <tuple>
#include <utility>

namespace trojka::cli {
namespace {

std::atomic<const char*> doomed_path = nullptr;

extern "C" void remove_and_end(int signal) {
    if (const char* path = doomed_path.load(); path != nullptr) unlink(path);
    std::ignore = std::signal(signal, SIG_DFL);
    std::ignore = std::raise(signal);
}

}  // namespace

void ignore_write_signals() {
    for (const int signal : {SIGPIPE, SIGXFSZ}) std::ignore = std::signal(signal, SIG_IGN);
}

RemoveOnSignal::RemoveOnSignal(std::string path) : path_(std::move(path)) {
    if (path_.empty()) return;
    doomed_path = path_.c_str();
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // A signal that the caller ignores, as nohup does, stays ignored.
        if (std::signal(signal, remove_and_end) == SIG_IGN) {
            std::ignore = std::signal(signal, SIG_IGN);
        }
    }
}

RemoveOnSignal::~RemoveOnSignal() { doomed_path = nullptr; }

}  // namespace trojka::cli
