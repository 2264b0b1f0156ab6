#include "trojka/report/status_line.hpp"

#include <unistd.h>

#include <cstdio>
#include <tuple>
#include <utility>

#include "trojka/report/phrases.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::report {

StatusLine::StatusLine(const Phrase& phrase, Language language)
    : language_(language), message_(phrase) {
    if (isatty(STDERR_FILENO) == 0) return;
    try {
        painter_ = std::thread([this] { redraw_until_ended(); });
    } catch (const std::system_error&) {
        // With no thread to spare, the work goes on without a status line.
    }
}

void StatusLine::show(Message message) {
    const std::lock_guard lock(mutex_);
    message_ = std::move(message);
}

void StatusLine::end() {
    if (!painter_.joinable()) return;
    {
        const std::lock_guard lock(mutex_);
        ended_ = true;
    }
    ending_.notify_one();
    painter_.join();
}

void StatusLine::redraw_until_ended() {
    using namespace std::chrono_literals;
    const auto began = std::chrono::steady_clock::now();
    bool shown = false;
    const auto erase = [&] {
        if (std::exchange(shown, false)) std::ignore = std::fputs("\r\x1b[K", stderr);
    };
    std::unique_lock lock(mutex_);
    try {
        while (!ending_.wait_for(lock, 250ms, [this] { return ended_; })) {
            if (message_.empty()) {
                erase();
                continue;
            }
            const auto seconds = (std::chrono::steady_clock::now() - began) / 1s;
            const Message text(phrases::timed, std::to_string(seconds), message_);
            // Wrapping is switched off meanwhile, as a wrapped line could not be rewritten.
            const std::string line =
                "\r\x1b[K\x1b[?7l" + text::printable(text.text(language_)) + "\x1b[?7h";
            std::ignore = std::fputs(line.c_str(), stderr);
            shown = true;
        }
    } catch (const std::bad_alloc&) {
        // The command itself will run out of memory too, and will report it.
    }
    erase();
}

}  // namespace trojka::report
