#pragma once

#include <chrono>
#include <string_view>

namespace trojka::cli {

/// One line of progress that rewrites itself, if standard error is a terminal.
class StatusLine {
public:
    StatusLine() = default;
    StatusLine(const StatusLine&) = delete;
    StatusLine& operator=(const StatusLine&) = delete;
    ~StatusLine() { clear(); }

    /// Whether to show something now: only on a terminal, and a few times a second. Work that ends
    /// at once shows nothing.
    bool is_due();

    void show(std::string_view text);
    void clear();

private:
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
    bool shown_ = false;
};

}  // namespace trojka::cli
