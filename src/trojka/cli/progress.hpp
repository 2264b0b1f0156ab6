// Shows on a terminal how far a command has got.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "trojka/os/input_file.hpp"
#include "trojka/os/signals.hpp"
#include "trojka/portable/bounds.hpp"
#include "trojka/portable/message.hpp"
#include "trojka/portable/sink.hpp"

namespace trojka::cli {

/// One line of progress that rewrites itself, with the seconds that have passed, if standard error
/// is a terminal. Work that ends at once shows nothing.
class StatusLine {
public:
    /// The line first shows the phrase, which must have no arguments.
    StatusLine(const Phrase& phrase, Language language);
    StatusLine(const StatusLine&) = delete;
    StatusLine& operator=(const StatusLine&) = delete;
    ~StatusLine() { end(); }

    /// Any thread may call this, as often as it likes. An empty message hides the line.
    void show(Message message);
    /// Gives a function that shows the phrase, with the count done and the total.
    std::function<void(std::size_t, std::size_t)> counter(const Phrase& phrase) {
        return [this, &phrase](std::size_t done, std::size_t total) {
            show(Message(phrase, done, total));
        };
    }

    /// Erases the line for good, so that something else can be printed.
    void end();

private:
    void redraw_until_ended();

    Language language_;
    std::mutex mutex_;
    std::condition_variable ending_;
    Message message_;
    bool ended_ = false;
    std::thread painter_;
};

/// Shows on a terminal how far the reading, the search and the writing have got, and lets Ctrl-C
/// end just a search. It must outlive the streams and functions that it returns.
class ProgressDisplay {
public:
    explicit ProgressDisplay(Language language);

    /// Opens the input as os::open_input does, and shows how much of it has been read.
    os::ByteStream open_input(const std::string& path);
    /// Gives a function for SearchLimits::keep_going, which shows the bounds and obeys Ctrl-C.
    std::function<bool(Bounds)> search_reporter();
    /// Calls `fill` to replace the file, or to write standard output for "-". The display then
    /// ends.
    void write(const std::string& path, const std::function<void(portable::Sink&)>& fill);
    /// Erases the display. A command must call this before it prints anything else.
    void end();

private:
    std::optional<os::CatchInterrupt> interrupt_;
    StatusLine status_;
};

}  // namespace trojka::cli
