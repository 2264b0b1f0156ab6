// The files of a task, from a folder or a zip. Nothing is unpacked, so no name can cause a write.
#pragma once

#include <map>

#include "trojka/files/read_zip.hpp"
#include "trojka/task/suite.hpp"

namespace trojka::formats {

inline constexpr std::size_t most_files = 200'000;
inline constexpr std::size_t deepest_folder = 20;
inline constexpr std::uint64_t largest_file = std::uint64_t{512} << 20;
inline constexpr std::uint64_t largest_zip_contents = std::uint64_t{32} << 30;
/// This limit is for sources and settings.
inline constexpr std::uint64_t largest_text = std::uint64_t{16} << 20;

struct File {
    task::Text read{};
    std::uint64_t size = 0;
    /// A file and the links to it have the same origin.
    std::string origin{};
    /// Why the file cannot be used, or else empty. A header outside the task can still be read.
    std::string fault{};
};

/// Paths are relative, with / between their parts.
struct Folder {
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
    [[nodiscard]] Folder entered(const std::string& folder) const;

    /// Leaves out hidden files and litter. Throws UsageError past the limits.
    void add(const std::string& path, File file);
};

/// Opens a folder or a zip. A link is followed only as far as that folder or zip reaches.
Folder open_folder(const std::string& path);

}  // namespace trojka::formats
