#include "trojka/cli/search_watch.hpp"

#include "trojka/cli/words.hpp"

namespace trojka::cli {

detail::Options SearchWatch::watching(detail::Options options) {
    options.limits.keep_going = [this](Bounds bounds) {
        if (!interrupt_) interrupt_.emplace();
        if (status_.is_due()) {
            status_.show(Message(words::searching, bounds.lower, bounds.upper).text(language_));
        }
        return !CatchInterrupt::caught();
    };
    options.search_ended = [this] {
        status_.clear();
        interrupt_.reset();
    };
    return options;
}

}  // namespace trojka::cli
