#include "support/command.hpp"

#include <fcntl.h>
#include <sys/wait.h>

#include <array>
#include <chrono>
#include <csignal>
#include <stdexcept>
#include <thread>
#include <tuple>
#include <utility>

namespace trojka::testing {

Process::Process(std::vector<std::string> arguments, int output, int errors) {
    constexpr unsigned longest_seconds = 60;
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    std::vector<char*> pointers;
    pointers.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) pointers.push_back(argument.data());
    pointers.push_back(nullptr);

    const auto capture = [this](const char* name) {
        return detail::Descriptor(open(captures_.write(name, "").c_str(), O_WRONLY | O_CLOEXEC));
    };
    const detail::Descriptor captured = capture("output");
    const detail::Descriptor captured_errors = capture("errors");
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot make a pipe");
    const detail::Descriptor reading_end(ends[0]);
    input_ = detail::Descriptor(ends[1]);

    id_ = fork();
    if (id_ < 0) throw std::runtime_error("cannot fork");
    if (id_ > 0) return;
    dup2(reading_end.number(), STDIN_FILENO);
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

bool eventually(const std::function<bool()>& condition) {
    constexpr int attempts = 3000;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        if (condition()) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return false;
}

}  // namespace trojka::testing
