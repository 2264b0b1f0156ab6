#pragma once

#include <functional>
#include <optional>
#include <string>

#include "trojka/os/output_file.hpp"
#include "trojka/os/signals.hpp"

namespace trojka::cli {

/// A file that the user may have asked for. It is opened at once, so that a bad path fails before
/// the work does, and is replaced only by `write`. No signal leaves a draft behind.
class OptionalOutput {
public:
    explicit OptionalOutput(const std::optional<std::string>& path) {
        if (path) draft_.emplace(file_.emplace(*path).draft_path());
    }

    /// Calls `fill`, and keeps what it wrote. Does nothing if there is no path.
    void write(const std::function<void(portable::Sink&)>& fill) {
        if (!file_) return;
        fill(*file_);
        file_->commit();
    }

    void write(std::string_view text) {
        write([&](portable::Sink& sink) { sink.write(text); });
    }

private:
    std::optional<os::OutputFile> file_;
    std::optional<os::RemoveOnSignal> draft_;
};

}  // namespace trojka::cli
