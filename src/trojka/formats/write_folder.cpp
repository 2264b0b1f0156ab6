// The package is written to a hidden draft inside the folder, and then moved into place by renames,
// which are undone if one fails.
#include <cstdlib>
#include <set>

#include "trojka/formats/export.hpp"
#include "trojka/os/error.hpp"
#include "trojka/os/output_file.hpp"

namespace trojka::formats {
namespace {

namespace fs = std::filesystem;

void write_entries(const Entries& entries, const fs::path& root) {
    for (const auto& [name, entry] : entries) {
        const fs::path path = root / name;
        fs::create_directories(path.parent_path());
        if (entry.kind == Entry::Kind::link) {
            fs::create_symlink((root / entry.contents).lexically_relative(path.parent_path()),
                               path);
            continue;
        }
        os::replace_file(path, entry.contents);
        if (entry.kind != Entry::Kind::executable) continue;
        fs::permissions(path,
                        fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                        fs::perm_options::add);
    }
}

std::set<std::string> names_in(const fs::path& folder) {
    std::set<std::string> names;
    for (const auto& entry : fs::directory_iterator(folder)) names.insert(entry.path().filename());
    return names;
}

/// Replaces a folder's entries. If it is destroyed before `run` ends, it undoes its steps.
class Replacement {
public:
    Replacement() = default;
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;

    ~Replacement() {
        std::error_code error;
        for (; !moves_.empty(); moves_.pop_back()) {
            fs::rename(moves_.back().second, moves_.back().first, error);
            // The draft may now hold the only copy of something.
            if (error) return;
        }
        if (!draft_.empty()) fs::remove_all(draft_, error);
        for (const fs::path& folder : made_) fs::remove(folder, error);
    }

    /// Returns the names in the folder that are not part of the package.
    std::vector<std::string> run(const Entries& entries, const fs::path& folder,
                                 const std::optional<Archive>& archive) {
        for (fs::path missing = folder; !fs::exists(fs::symlink_status(missing));
             missing = missing.parent_path()) {
            made_.push_back(missing);
        }
        fs::create_directories(folder);
        std::set<std::string> earlier = names_in(folder);
        std::string pattern = folder / ".trojka-XXXXXX";
        if (mkdtemp(pattern.data()) == nullptr) throw os::FileError(os::Use::writing, folder);
        draft_ = pattern;
        fs::create_directory(draft_ / "old");
        try {
            write_entries(entries, draft_ / "new");
        } catch (const os::FileError& error) {
            // The draft's own path would mean nothing to the user.
            throw os::FileError(os::Use::writing, folder, error.code());
        }
        for (const std::string& name : names_in(draft_ / "new")) {
            if (earlier.erase(name) > 0) move(folder / name, draft_ / "old" / name);
            move(draft_ / "new" / name, folder / name);
        }
        if (archive) os::replace_file(archive->path, archive->contents);
        moves_.clear();
        made_.clear();
        return {earlier.begin(), earlier.end()};
    }

private:
    void move(const fs::path& from, const fs::path& to) {
        fs::rename(from, to);
        moves_.emplace_back(from, to);
    }

    std::vector<fs::path> made_;  // the deepest first
    fs::path draft_;
    std::vector<std::pair<fs::path, fs::path>> moves_;
};

}  // namespace

std::vector<std::string> write_folder(const Entries& entries, const fs::path& folder,
                                      const std::optional<Archive>& archive) {
    try {
        return Replacement().run(entries, fs::absolute(folder), archive);
    } catch (const fs::filesystem_error& error) {
        throw os::FileError(os::Use::writing, folder, error.code().value());
    }
}

}  // namespace trojka::formats
