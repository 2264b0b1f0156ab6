#include "trojka/formats/folder.hpp"

#include <algorithm>
#include <filesystem>
#include <memory>
#include <set>
#include <span>

#include "trojka/files/paths.hpp"
#include "trojka/formats/zip.hpp"
#include "trojka/os/error.hpp"
#include "trojka/os/input_file.hpp"
#include "trojka/text/format.hpp"

namespace trojka::formats {
namespace {

namespace fs = std::filesystem;

/// Kattis keeps a time limit in the one hidden file that matters.
bool is_hidden(const std::string& name) { return files::is_litter(name) && name != ".timelimit"; }

bool is_within(const fs::path& path, const fs::path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

class FolderWalk {
public:
    explicit FolderWalk(const fs::path& root) : root_(fs::canonical(root)) { walk(root_, ""); }

    Folder folder;

private:
    void walk(const fs::path& real, const std::string& prefix) {
        open_.push_back(real);
        std::error_code error;
        for (fs::directory_iterator entry(real, error); entry != end(entry);
             entry.increment(error)) {
            const std::string name = entry->path().filename();
            // Links between folders could otherwise make an endless walk that meets no file.
            if (++visited_ > 2 * most_files) throw UsageError("it has more than 200,000 files");
            if (!is_hidden(name)) visit(*entry, prefix + name);
        }
        if (error) throw os::FileError(os::Use::reading, real, error.value());
        open_.pop_back();
    }

    void visit(const fs::directory_entry& entry, const std::string& path) {
        std::error_code error;
        const fs::path real = entry.is_symlink() ? fs::canonical(entry, error) : entry.path();
        if (error) return folder.add(path, {.fault = "is a link to nothing"});
        File file{.origin = real};
        const bool is_outside = !is_within(real, root_);
        if (is_outside) file.fault = "is a link that leads out of the task's folder";
        if (fs::is_regular_file(real) &&
            (!is_outside || (files::is_header(path) && files::is_header(real)))) {
            file.size = fs::file_size(real);
            folder.fingerprint += std::hash<std::string>()(path + os::stamp_of(real));
            // Each copy of a test copies this function, and copies share the one path.
            file.read = [shared = std::make_shared<const std::string>(real)] {
                return os::read_file(*shared, largest_file);
            };
        }
        if (is_outside || file.read) return folder.add(path, std::move(file));
        if (fs::is_directory(real) && std::ranges::count(open_, real) == 0) walk(real, path + "/");
    }

    fs::path root_;
    std::vector<fs::path> open_;
    std::size_t visited_ = 0;
};

}  // namespace

const File& Folder::at(const std::string& path) const {
    const auto found = files.find(fs::path(path).lexically_normal());
    if (found == files.end()) throw UsageError(path + " is missing");
    if (!found->second.fault.empty()) throw UsageError(path + " " + found->second.fault);
    return found->second;
}

std::string Folder::text(const std::string& path) const {
    const File& file = at(path);
    if (file.size > largest_text) throw UsageError(path + " is larger than 16 MiB");
    return file.read();
}

std::vector<std::string> Folder::below(const std::string& folder) const {
    const std::string prefix = folder.empty() ? "" : folder + "/";
    std::vector<std::string> paths;
    for (auto file = files.lower_bound(prefix);
         file != files.end() && file->first.starts_with(prefix); ++file)
        paths.push_back(file->first);
    return paths;
}

std::vector<std::string> Folder::inside(const std::string& folder) const {
    std::set<std::string> paths;
    for (const std::string& path : below(folder))
        paths.insert(path.substr(0, path.find('/', folder.size() + 1)));
    return {paths.begin(), paths.end()};
}

Folder Folder::entered(const std::string& folder) const {
    Folder inner{{}, fingerprint};
    for (const std::string& path : below(folder))
        inner.files.emplace(path.substr(folder.size() + 1), files.at(path));
    return inner;
}

void Folder::add(const std::string& path, File file) {
    std::size_t depth = 0;
    for (const fs::path& part : fs::path(path)) {
        if (is_hidden(part)) return;
        if (++depth > deepest_folder) throw UsageError(path + " lies more than 20 folders deep");
    }
    if (files.size() == most_files) throw UsageError("it has more than 200,000 files");
    if (file.size > largest_file) file = {.fault = "is larger than 512 MiB"};
    files.insert_or_assign(path, std::move(file));
}

Folder open_folder(const std::string& path) {
    if (fs::is_directory(path)) return FolderWalk(path).folder;
    Folder folder = open_zip(path);
    folder.fingerprint = std::hash<std::string>()(os::stamp_of(fs::canonical(path)));
    return folder;
}

}  // namespace trojka::formats
