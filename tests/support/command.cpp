#include "support/command.hpp"

#include <fcntl.h>
#include <sys/wait.h>

#include <chrono>
#include <csignal>
#include <stdexcept>
#include <thread>
#include <tuple>
#include <utility>

#include "trojka/sandbox/programs.hpp"

namespace trojka::testing {

Process::Process(std::vector<std::string> arguments, int output, int errors) {
    constexpr unsigned longest_seconds = 300;
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    const std::vector<char*> pointers = sandbox::pointers_to(arguments);

    const auto capture = [this](const char* name) {
        return os::Descriptor(open(captures_.write(name, "").c_str(), O_WRONLY | O_CLOEXEC));
    };
    const os::Descriptor captured = capture("output");
    const os::Descriptor captured_errors = capture("errors");
    sandbox::Pipe input;
    input_ = std::move(input.writing_end);

    id_ = fork();
    if (id_ < 0) throw std::runtime_error("cannot fork");
    if (id_ > 0) return;
    dup2(input.reading_end.number(), STDIN_FILENO);
    dup2(output >= 0 ? output : captured.number(), STDOUT_FILENO);
    dup2(errors >= 0 ? errors : captured_errors.number(), STDERR_FILENO);
    for (const int number : {SIGPIPE, SIGINT}) std::ignore = std::signal(number, SIG_DFL);
    alarm(longest_seconds);
    execvp(pointers[0], pointers.data());
    _exit(127);
}

Process::~Process() {
    if (id_ <= 0) return;
    signal(SIGKILL);
    waitpid(id_, nullptr, 0);
}

void Process::feed(std::string_view text) const {
    while (!text.empty()) {
        const ssize_t size = write(input_.number(), text.data(), text.size());
        if (size < 0) return;
        text.remove_prefix(static_cast<std::size_t>(size));
    }
}

void Process::signal(int number) const { kill(id_, number); }

Finished Process::wait() {
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
            read_file(captures_.path("output")), read_file(captures_.path("errors"))};
}

Finished Process::finish() {
    input_.close();
    return wait();
}

Finished run_program(std::vector<std::string> arguments, std::string_view input) {
    Process process(std::move(arguments));
    process.feed(input);
    return process.finish();
}

Finished run_trojka(std::vector<std::string> arguments, std::string_view input) {
    arguments.insert(arguments.begin(), TROJKA_COMMAND);
    return run_program(std::move(arguments), input);
}

bool eventually(const std::function<bool()>& condition, int seconds) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(seconds);
    while (std::chrono::steady_clock::now() < end) {
        if (condition()) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return false;
}

}  // namespace trojka::testing
