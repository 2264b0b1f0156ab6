#pragma once

#include <memory>
#include <string>

#include "trojka/files/memory_file.hpp"

namespace trojka::files {

/// Makes a zip in memory. The same files always give the same bytes. Failures throw FileError.
class ZipWriter {
public:
    ZipWriter();

    void add(const std::string& path, std::string_view contents, bool is_executable = false);
    /// Gives the zip's bytes. Nothing may be added afterwards.
    std::string finish();

private:
    MemoryFile file_;
    std::unique_ptr<void, int (*)(void*)> zip_;
};

}  // namespace trojka::files
