// The files that a command writes.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "trojka/os/output_file.hpp"
#include "trojka/os/signals.hpp"
#include "trojka/portable/message.hpp"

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

using Paths = std::vector<std::optional<std::string>>;

/// Throws UsageError if writing the outputs would replace an input, a file in an input's folder, or
/// another output. A report that trojka wrote in such a folder may be replaced. A path that is
/// missing, empty or "-" is passed over, and so is a device.
void require_separate(Paths inputs, const Paths& outputs);

/// Follows symbolic links. It is false unless both are given.
bool is_inside(const std::optional<std::string>& path, const std::optional<std::string>& folder);

/// Makes the folders above it too. Throws FileError.
void make_folder(const std::filesystem::path& path);

/// Takes every step, and then throws the last failure if there was one. A failure to write one copy
/// of a result therefore does not lose the others.
void try_each(const std::vector<std::function<void()>>& steps);

}  // namespace trojka::cli
