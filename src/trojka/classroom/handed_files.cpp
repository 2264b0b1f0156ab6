#include "trojka/classroom/handed_files.hpp"

#include <sys/stat.h>

#include <set>

#include "trojka/classroom/names.hpp"
#include "trojka/classroom/phrases.hpp"
#include "trojka/files/paths.hpp"
#include "trojka/files/read_zip.hpp"
#include "trojka/languages/compiler.hpp"
#include "trojka/os/error.hpp"
#include "trojka/os/input_file.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::classroom {
namespace {

namespace fs = std::filesystem;
using sandbox::mebibyte;

constexpr std::size_t most_in_a_class = 200'000;
constexpr std::size_t deepest_folder = 20;
constexpr std::size_t deepest_zip = 2;
constexpr std::uint64_t largest_zip = 128 * mebibyte;
/// These two limits are for all the zips of one student.
constexpr std::size_t most_entries = 20'000;
constexpr std::uint64_t most_unpacked = 256 * mebibyte;

std::uint64_t limit_for(const std::string& path) {
    return kind_of(path) == FileKind::source ? languages::largest_source : largest_zip;
}

bool is_left_out(const std::string& name) {
    return files::is_litter(name) && name != feedback_record;
}

/// Drops each folder that has the record of a run's feedback and nothing but pages.
void drop_feedback(HandedFiles& files) {
    std::set<std::string> folders;
    for (const HandedFile& file : files) {
        if (file.path.ends_with(feedback_record))
            folders.insert(file.path.substr(0, file.path.size() - feedback_record.size()));
    }
    std::erase_if(files,
                  [](const HandedFile& file) { return file.path.ends_with(feedback_record); });
    for (const std::string& folder : folders) {
        const auto is_inside = [&](const HandedFile& file) {
            return file.path.starts_with(folder);
        };
        if (std::ranges::all_of(files, [&](const HandedFile& file) {
                return !is_inside(file) || file.path.ends_with(".html") || file.path.ends_with('/');
            }))
            std::erase_if(files, is_inside);
    }
}

void add_to_class(HandedFiles& files, HandedFile file) {
    if (files.size() == most_in_a_class) throw UsageError("the class has more than 200,000 files");
    files.push_back(std::move(file));
}

void walk(const fs::path& folder, const std::string& prefix, HandedFiles& files) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); entry != end(entry); entry.increment(error)) {
        const std::string name = entry->path().filename();
        if (is_left_out(name)) continue;
        const std::string path = prefix + name;
        struct stat facts {};
        if (lstat(entry->path().c_str(), &facts) != 0)
            throw os::FileError(os::Use::reading, entry->path());
        if (S_ISLNK(facts.st_mode)) {
            add_to_class(files, {.path = path, .fault = Message(phrases::a_link)});
        } else if (S_ISREG(facts.st_mode)) {
            add_to_class(files, {path, static_cast<std::uint64_t>(facts.st_size), facts.st_mtime,
                                 [real = entry->path().string()] {
                                     return os::read_file(real, limit_for(real) + 1);
                                 }});
        } else if (S_ISDIR(facts.st_mode)) {
            HandedFile inner{path + "/"};
            try {
                if (std::cmp_less(std::ranges::count(path, '/'), deepest_folder)) {
                    walk(entry->path(), inner.path, files);
                } else {
                    inner.fault = Message(phrases::too_deep, deepest_folder);
                }
            } catch (const os::FileError& fault) {
                inner.fault = Message(text::printable(fault.what()));
                inner.is_our_fault = true;
            }
            add_to_class(files, std::move(inner));
        }
    }
    if (error) throw os::FileError(os::Use::reading, folder, error.value());
}

/// Gives nothing for litter.
std::optional<HandedFile> file_of(files::Entry entry) {
    HandedFile file{"", entry.size, entry.modified, std::move(entry.read)};
    file.is_zipped = true;
    const fs::path name = entry.name;
    if (name.is_absolute() || std::ranges::count(name, "..") > 0) {
        file.path = name;
        file.fault = Message(phrases::climbs_out);
        return file;
    }
    const fs::path path = name.lexically_normal();
    if (path.empty() || std::any_of(path.begin(), path.end(), is_left_out)) return std::nullopt;
    file.path = path;
    if (entry.is_link) {
        file.fault = Message(phrases::a_link);
    } else if (entry.is_encrypted) {
        file.fault = Message(phrases::encrypted);
    } else if (!entry.unknown_method.empty()) {
        file.fault = Message(phrases::unknown_method, entry.unknown_method);
    } else if (entry.size > limit_for(path)) {
        file.fault = Message(phrases::too_large, limit_for(path) / mebibyte);
    } else if (std::cmp_greater(std::ranges::count(file.path, '/'), deepest_folder)) {
        file.fault = Message(phrases::too_deep, deepest_folder);
    }
    return file;
}

class ZipOpener {
public:
    void add(HandedFile file, std::size_t depth) {
        const FileKind kind = kind_of(file.path);
        const std::size_t count = files.size();
        try {
            if (file.fault.empty() && kind == FileKind::zip) {
                file.fault = open(file, depth);
                if (file.fault.empty()) return;
            } else if (file.fault.empty() && kind == FileKind::source && file.is_zipped) {
                // Damage shows only when an entry is read, and it is no fault of this machine.
                spend(file.size);
                file.read();
            }
        } catch (const os::FileError& fault) {
            file.fault = Message(text::printable(fault.what()));
            file.is_our_fault = true;
        } catch (const UsageError&) {
            file.fault = Message(phrases::damaged);
        } catch (const TooMuch&) {
            if (depth > 0) throw;
            file.fault = Message(phrases::too_much, most_entries, most_unpacked / mebibyte);
        }
        files.resize(count);
        files.push_back(std::move(file));
    }

    HandedFiles files;

private:
    struct TooMuch : std::exception {};

    void spend(std::uint64_t bytes) {
        if ((unpacked_ += bytes) > most_unpacked) throw TooMuch();
    }

    /// Gives the reason why the zip is not opened, or else an empty message.
    Message open(const HandedFile& zip, std::size_t depth) {
        if (depth == deepest_zip) return Message(phrases::nested, deepest_zip);
        if (zip.size > largest_zip) return Message(phrases::too_large, largest_zip / mebibyte);
        spend(zip.size);
        HandedFiles inner;
        files::list_zip_bytes(zip.read(), zip.path, [&](files::Entry entry) {
            if (++entries_ > most_entries) throw TooMuch();
            if (std::optional<HandedFile> file = file_of(std::move(entry)))
                inner.push_back(std::move(*file));
        });
        if (inner.empty()) return Message(phrases::damaged);
        for (const HandedFile& file : inner) {
            if (file.fault.uses(phrases::encrypted)) return file.fault;
        }
        // Each open zip takes a file descriptor, so it counts as many entries.
        entries_ += most_entries / most_open_zips;
        for (HandedFile& file : inner) {
            file.path = zip.path + "/" + file.path;
            add(std::move(file), depth + 1);
        }
        return {};
    }

    static constexpr std::size_t most_open_zips = 50;

    std::uint64_t unpacked_ = 0;
    std::size_t entries_ = 0;
};

}  // namespace

HandedFiles list_class(const std::string& path) {
    sandbox::hide(path);
    HandedFiles files;
    if (std::error_code ignored; !fs::is_regular_file(path, ignored)) {
        walk(path, "", files);
    } else {
        files::list_zip_file(path, path, [&](files::Entry entry) {
            if (std::optional<HandedFile> file = file_of(std::move(entry)))
                add_to_class(files, std::move(*file));
        });
        const auto is_open = [](const HandedFile& file) {
            return !file.path.ends_with('/') && !file.fault.uses(phrases::encrypted);
        };
        const auto is_locked = [](const HandedFile& file) {
            return file.fault.uses(phrases::encrypted);
        };
        if (std::ranges::any_of(files, is_locked) && std::ranges::none_of(files, is_open))
            throw UsageError(path + " is encrypted with a password; unpack it first");
    }
    drop_feedback(files);
    std::ranges::sort(files, {}, &HandedFile::path);
    return files;
}

HandedFiles with_zips_opened(HandedFiles files) {
    ZipOpener opener;
    for (HandedFile& file : files) opener.add(std::move(file), 0);
    return std::move(opener.files);
}

}  // namespace trojka::classroom
