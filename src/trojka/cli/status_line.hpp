#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "trojka/portable/message.hpp"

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

}  // namespace trojka::cli
