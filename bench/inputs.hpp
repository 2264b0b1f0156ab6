#pragma once

#include <functional>
#include <string>

#include "trojka/portable/sink.hpp"

namespace trojka::bench {

/// Gives the path of a scratch file in the build tree.
std::string scratch_path(const std::string& name);

/// A generated input file, removed when dropped.
class InputFile {
public:
    /// `generate` runs in a process of its own: a program inherits the peak memory figure of the
    /// one that starts it, so the benchmark has to stay small.
    explicit InputFile(const std::function<void(portable::Sink&)>& generate);
    InputFile(const InputFile&) = delete;
    InputFile& operator=(const InputFile&) = delete;
    ~InputFile();

    [[nodiscard]] const std::string& path() const { return path_; }

private:
    std::string path_;
};

}  // namespace trojka::bench
