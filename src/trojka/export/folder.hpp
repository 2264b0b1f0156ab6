#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "trojka/export/package.hpp"

namespace trojka::exporter {

/// A file to write along with the folder.
struct Archive {
    std::string path;
    std::string contents;
};

/// Puts the entries in the folder, which is made if need be. A name at the top of the package
/// replaces whatever has that name. Other names are never touched, and are returned. If this throws
/// FileError, the folder is as it was.
std::vector<std::string> write_folder(const Entries& entries, const std::filesystem::path& folder,
                                      const std::optional<Archive>& archive = {});

}  // namespace trojka::exporter
