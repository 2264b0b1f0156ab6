// Runs programs as a user's script would.
#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <vector>

#include "support/files.hpp"
#include "trojka/os/descriptor.hpp"

namespace trojka::testing {

struct Finished {
    /// The exit code, or 128 plus the signal.
    int code = 0;
    std::string output;
    std::string errors;
};

/// A running program whose standard input is a pipe. It is killed after five minutes, or when
/// dropped.
class Process {
public:
    /// Standard output and error are captured, unless descriptors are given for them.
    explicit Process(std::vector<std::string> arguments, int output = -1, int errors = -1);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Stops early if the program no longer reads.
    void feed(std::string_view text) const;
    void signal(int number) const;
    /// Waits with standard input still open.
    Finished wait();
    /// Closes standard input, and waits.
    Finished finish();

private:
    Scratch captures_;
    os::Descriptor input_;
    pid_t id_ = 0;
};

Finished run_program(std::vector<std::string> arguments, std::string_view input = "");

Finished run_trojka(std::vector<std::string> arguments, std::string_view input = "");

/// Polls, and returns whether the condition came to hold.
bool eventually(const std::function<bool()>& condition, int seconds = 30);

}  // namespace trojka::testing
