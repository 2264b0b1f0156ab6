#pragma once

#include <csignal>
#include <string>

namespace trojka::os {

/// Makes a closed pipe or a file size limit fail the write, so that it gets a message and a code.
void ignore_write_signals();

/// While this object lives, Ctrl-C is noted and does not end the program. Only one may exist.
class CatchInterrupt {
public:
    CatchInterrupt();
    CatchInterrupt(const CatchInterrupt&) = delete;
    CatchInterrupt& operator=(const CatchInterrupt&) = delete;
    ~CatchInterrupt();

    [[nodiscard]] static bool caught();

private:
    void (*earlier_handler_)(int);
};

/// While this object lives, a signal that ends the program first removes the file. Four may nest.
class RemoveOnSignal {
public:
    /// An empty path stands for no file.
    explicit RemoveOnSignal(std::string path);
    RemoveOnSignal(const RemoveOnSignal&) = delete;
    RemoveOnSignal& operator=(const RemoveOnSignal&) = delete;
    ~RemoveOnSignal();

private:
    std::string path_;
};

/// While this object lives, a signal that would end the program waits. No other thread may run.
class DelaySignals {
public:
    DelaySignals();
    DelaySignals(const DelaySignals&) = delete;
    DelaySignals& operator=(const DelaySignals&) = delete;
    ~DelaySignals();

private:
    sigset_t earlier_{};
};

}  // namespace trojka::os
