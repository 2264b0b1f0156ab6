#pragma once

#include <functional>
#include <string>

#include "trojka/portable/sink.hpp"

namespace trojka::bench {

/// Gives the path of a scratch file in the build tree.
std::string scratch_path(const std::string& name);

/// Gives the path of a scratch folder, after removing any folder that was there.
std::string fresh_folder(const std::string& name);

/// Gives trojka the cache of someone who has used it before, but on other programs.
void keep_only_headers_in_the_cache();

/// Makes such a cache for a build of trojka, and gives its path.
std::string cache_of_headers(const std::string& name, const std::string& program);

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
