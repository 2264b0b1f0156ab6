#pragma once

#include <optional>

#include "trojka/cli/signals.hpp"
#include "trojka/cli/status_line.hpp"
#include "trojka/core/task.hpp"

namespace trojka::cli {

/// While a long search runs, shows its bounds on a terminal, and lets Ctrl-C end just the search.
class SearchWatch {
public:
    explicit SearchWatch(Language language) : language_(language) {}

    /// The options, with the search reporting to this watch, which must outlive their use.
    detail::Options watching(detail::Options options);

private:
    Language language_;
    std::optional<CatchInterrupt> interrupt_;
    StatusLine status_;
};

}  // namespace trojka::cli
