#pragma once

#include <filesystem>
#include <string>

#include "trojka/sandbox/job.hpp"

namespace trojka::sandbox {

/// Gives the folder that TMPDIR names, or /tmp. Throws MachineFault if it cannot be written in.
std::filesystem::path temporary_folder();

/// A job's working folder, removed with all that it holds.
class ScratchFolder {
public:
    explicit ScratchFolder(const Files& files);
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    [[nodiscard]] std::string path() const { return path_; }

    [[nodiscard]] Files collect(const std::string& ending) const;

private:
    /// Delegating to this constructor makes the destructor run even if filling the folder fails.
    ScratchFolder();

    std::filesystem::path path_;
};

}  // namespace trojka::sandbox
