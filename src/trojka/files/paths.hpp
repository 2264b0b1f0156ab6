// What a path tells of its file. A path is relative, with / between its parts.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace trojka::files {

/// Gives the last part of a path.
inline std::string name_of(const std::string& path) { return path.substr(path.rfind('/') + 1); }

/// Gives a path's folder with its last /, or an empty text.
inline std::string folder_of(const std::string& path) {
    return path.substr(0, path.rfind('/') + 1);
}

inline bool is_header(const std::string& path) {
    return path.ends_with(".h") || path.ends_with(".hpp") || path.ends_with(".hh");
}

/// Whether a file or a folder of this name is what an editor, a build or an operating system leaves
/// behind. WSL shows the mark that Windows puts on a download as a file, NAME:Zone.Identifier.
inline bool is_litter(std::string_view name) {
    constexpr auto names =
        std::to_array<std::string_view>({"__MACOSX", "Thumbs.db", "desktop.ini", "CMakeFiles",
                                         "__pycache__", "site-packages", "node_modules", "venv"});
    constexpr auto starts = std::to_array<std::string_view>({".", "~$", "cmake-build-"});
    constexpr auto endings = std::to_array<std::string_view>(
        {"~", ".bak", "Zone.Identifier", "com.dropbox.attrs", "com.dropbox.attributes"});
    return std::ranges::count(names, name) > 0 ||
           std::ranges::any_of(starts, [&](auto start) { return name.starts_with(start); }) ||
           std::ranges::any_of(endings, [&](auto ending) { return name.ends_with(ending); });
}

}  // namespace trojka::files
