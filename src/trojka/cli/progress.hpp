// Shows on a terminal how far a command has got.
#pragma once

#include <functional>
#include <optional>

#include "trojka/os/input_file.hpp"
#include "trojka/os/signals.hpp"
#include "trojka/portable/bounds.hpp"
#include "trojka/portable/message.hpp"
#include "trojka/portable/sink.hpp"
#include "trojka/report/status_line.hpp"

namespace trojka::cli {

using report::StatusLine;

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
