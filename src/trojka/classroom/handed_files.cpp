#include "trojka/classroom/handed_files.hpp"

#include <algorithm>
#include <set>

#include "trojka/classroom/names.hpp"
#include "trojka/classroom/phrases.hpp"
#include "trojka/languages/compiler.hpp"
#include "trojka/os/error.hpp"

namespace trojka::classroom {
namespace {

using sandbox::mebibyte;

constexpr std::size_t deepest_zip = 2;
constexpr std::uint64_t largest_zip = 128 * mebibyte;
/// These two limits are for all the zips of one student.
constexpr std::size_t most_entries = 20'000;
constexpr std::uint64_t most_unpacked = 256 * mebibyte;

std::uint64_t limit_for(const std::string& path) {
    return kind_of(path) == FileKind::source ? languages::largest_source : largest_zip;
}

constexpr files::Policy class_policy{false, feedback_record, limit_for};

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

bool is_locked(const HandedFile& file) { return file.flaw == files::Flaw::encrypted; }

class ZipOpener {
public:
    void add(HandedFile file, std::size_t depth) {
        const FileKind kind = kind_of(file.path);
        const std::size_t count = files.size();
        try {
            if (file.fault.empty() && kind == FileKind::zip) {
                const Message fault = open(file, depth);
                if (fault.empty()) return;
                file.set_flaw(files::Flaw::damaged, fault);
            } else if (file.fault.empty() && kind == FileKind::source && file.is_zipped) {
                // Damage shows only when an entry is read, and it is no fault of this machine.
                spend(file.size);
                file.read();
            }
        } catch (const os::FileError& fault) {
            file.set_flaw(files::Flaw::unreadable, fault.message());
        } catch (const UsageError&) {
            file.set_flaw(files::Flaw::damaged, Message(phrases::damaged));
        } catch (const TooMuch&) {
            if (depth > 0) throw;
            file.set_flaw(files::Flaw::too_large,
                          Message(phrases::too_much, most_entries, most_unpacked / mebibyte));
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
        spend(zip.size);
        HandedFiles inner;
        files::list_zip(zip.read(), zip.path, class_policy,
                        [&](std::string path, files::File file) {
                            if (++entries_ > most_entries) throw TooMuch();
                            inner.push_back({std::move(file), std::move(path)});
                        });
        if (inner.empty()) return Message(phrases::damaged);
        if (const auto locked = std::ranges::find_if(inner, is_locked); locked != inner.end())
            return locked->fault;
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
    files::list(path, class_policy, [&](std::string inner, files::File file) {
        files.push_back({std::move(file), std::move(inner)});
    });
    const auto is_open = [](const HandedFile& file) {
        return !file.path.ends_with('/') && !is_locked(file);
    };
    if (std::ranges::any_of(files, is_locked) && std::ranges::none_of(files, is_open))
        throw UsageError(phrases::class_encrypted, path);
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
