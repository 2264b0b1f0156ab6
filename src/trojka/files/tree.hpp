// A task's files, by their paths.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "trojka/files/listing.hpp"

namespace trojka::files {

inline constexpr std::uint64_t largest_file = std::uint64_t{512} << 20;
/// This limit is for sources and settings.
inline constexpr std::uint64_t largest_text = std::uint64_t{16} << 20;

/// Paths are relative, with / between their parts.
struct Tree {
    std::map<std::string, File> files;
    /// This number changes with any file of the folder or the zip that was opened.
    std::size_t fingerprint = 0;

    [[nodiscard]] bool has(const std::string& path) const { return files.contains(path); }
    /// Throws UsageError if the file is missing or cannot be used.
    [[nodiscard]] const File& at(const std::string& path) const;
    /// Reads a source or a file of settings.
    [[nodiscard]] std::string text(const std::string& path) const;

    /// Gives the paths of all files below a folder.
    [[nodiscard]] std::vector<std::string> below(const std::string& folder) const;
    /// Gives the paths of the files and folders directly inside a folder, sorted.
    [[nodiscard]] std::vector<std::string> inside(const std::string& folder) const;
    [[nodiscard]] Tree entered(const std::string& folder) const;
};

/// Opens a folder or a zip, and follows its links. Throws UsageError if it cannot be listed whole.
/// A folder must lie within `boundary`, if that is given, and its links may then reach that far.
Tree open_tree(const std::string& path, const std::string& boundary = "");

/// Opens a zip that is a file of another tree.
Tree open_zip(const Tree& tree, const std::string& path);

}  // namespace trojka::files
