#pragma once

#include <functional>
#include <optional>
#include <string>

#include "trojka/cli/signals.hpp"
#include "trojka/cli/status_line.hpp"
#include "trojka/core/task.hpp"
#include "trojka/io/block_source.hpp"

namespace trojka::cli {

/// Shows on a terminal how far the reading, the search and the writing have got, and lets Ctrl-C
/// end just a search. It must outlive the use of what it returns.
class Watch {
public:
    explicit Watch(Language language);

    /// As detail::open_input.
    detail::ByteStream open_input(const std::string& path);
    /// The options, with the search reporting here.
    detail::Options watching(detail::Options options);
    /// Calls `fill` to replace the file, or to write standard output for "-". Then it ends.
    void write(const std::string& path, const std::function<void(detail::Sink&)>& fill);
    /// Comes before anything else is printed.
    void end() { status_.end(); }

private:
    std::optional<CatchInterrupt> interrupt_;
    StatusLine status_;
};

}  // namespace trojka::cli
