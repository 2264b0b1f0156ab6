#pragma once

#include <functional>
#include <optional>
#include <string>

#include "trojka/cli/signals.hpp"
#include "trojka/io/output_file.hpp"

namespace trojka::cli {

/// A file that the user may have asked for. It is opened at once, so that a bad path fails before
/// the work does, and is replaced only by `write`. No signal leaves a draft behind.
class Destination {
public:
    explicit Destination(const std::optional<std::string>& path) {
        if (path) draft_.emplace(file_.emplace(*path).draft_path());
    }

    /// Calls `fill`, and keeps what it wrote. Does nothing if there is no path.
    void write(const std::function<void(detail::Sink&)>& fill) {
        if (!file_) return;
        fill(*file_);
        file_->commit();
    }

    void write(std::string_view text) {
        write([&](detail::Sink& sink) { sink.write(text); });
    }

private:
    std::optional<detail::OutputFile> file_;
    std::optional<RemoveOnSignal> draft_;
};

}  // namespace trojka::cli
