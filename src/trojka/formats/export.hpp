// Writes a task as a package for another judge.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "trojka/judge/runnable_task.hpp"

namespace trojka::formats {

struct Entry {
    enum class Kind { file, executable, link };

    /// The contents of a link are the path, within the package, of the file that it leads to.
    std::string contents;
    Kind kind = Kind::file;
};

/// The key is the entry's path in the package.
using Entries = std::map<std::string, Entry>;

struct Request {
    const judge::RunnableTask& task;
    /// The language of the checker's messages.
    Language language = Language::english;
    /// Whether the checker keeps its reasons to itself.
    bool quiet_checker = false;
    bool zip = false;
    /// The last part of the package's path.
    std::string folder_name{};
};

struct Export {
    Entries entries{};
    /// The steps that the judge's admin still has to take.
    std::vector<Message> steps{};
    /// Every path in a zip of the package begins with this prefix.
    std::string zip_prefix{};
};

/// Whether the task's own package switches its checker's messages off.
bool hides_its_messages(const task::Task& task);

/// Each throws UsageError, naming what the task has and the format cannot express.
Export dmoj_export(const Request& request);
Export kattis_export(const Request& request);
Export domjudge_export(const Request& request);
Export cms_export(const Request& request);
Export testlib_export(const Request& request);

/// The same entries always give the same bytes. A link becomes a copy, since not every reader of
/// zips knows links.
std::string zip_of(const Entries& entries, const std::string& prefix = "");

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

}  // namespace trojka::formats
