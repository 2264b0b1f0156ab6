#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "trojka/portable/message.hpp"

namespace trojka::report {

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

}  // namespace trojka::report
