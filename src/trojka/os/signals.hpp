#pragma once

#include <csignal>
#include <string>

namespace trojka::os {

/// Ignores the signals for a closed pipe and for a file size limit. The write then fails, and
/// trojka can report it and choose its exit code.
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

/// While this object lives, a signal that ends the program first removes the file. Up to four such
/// objects may be nested.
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

/// While this object lives, any signal that would end the program is held back. No other thread may
/// be running.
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
