#include "trojka/packages/zip.hpp"

#include <minizip/unzip.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <memory>
#include <mutex>

#include "trojka/os/descriptor.hpp"
#include "trojka/sandbox/job.hpp"

namespace trojka::packages {
namespace {

namespace fs = std::filesystem;

class Archive {
public:
    explicit Archive(const std::string& path) : handle(unzOpen64(path.c_str()), unzClose) {}

    /// Reads no more than the size that the zip states, so the limits hold whatever the data says.
    std::string read(const std::string& name, unz64_file_pos place, std::uint64_t size) {
        const std::lock_guard lock(mutex_);
        std::string bytes(size, '\0');
        char surplus = 0;
        const bool is_whole =
            unzGoToFilePos64(handle.get(), &place) == UNZ_OK &&
            unzOpenCurrentFile(handle.get()) == UNZ_OK &&
            unzReadCurrentFile(handle.get(), bytes.data(), static_cast<unsigned>(size)) ==
                static_cast<int>(size) &&
            unzReadCurrentFile(handle.get(), &surplus, 1) == 0;
        if (unzCloseCurrentFile(handle.get()) != UNZ_OK || !is_whole)
            throw Unreadable(name + " is damaged in the zip");
        return bytes;
    }

    std::unique_ptr<void, int (*)(unzFile)> handle;

private:
    std::mutex mutex_;
};

/// A link becomes the file or the files that it leads to. It may lead to another link.
void follow_links(Folder& folder, std::map<std::string, std::string> links) {
    constexpr int longest_chain = 8;
    for (int round = 0; round < longest_chain; ++round) {
        std::erase_if(links, [&](const auto& link) {
            const auto& [path, text] = link;
            std::string target = (fs::path(path).parent_path() / text).lexically_normal();
            if (target.ends_with('/')) target.pop_back();
            if (folder.has(target)) folder.add(path, folder.files.at(target));
            const auto waiting = links.lower_bound(target + "/");
            if (target.empty() ||
                (waiting != links.end() && waiting->first.starts_with(target + "/")))
                return false;
            const std::vector<std::string> files = folder.below(target);
            for (const std::string& file : files)
                folder.add(path + file.substr(target.size()), folder.files.at(file));
            return folder.has(target) || !files.empty();
        });
    }
    for (const auto& [path, target] : links)
        folder.add(path, {.fault = "is a link to nothing in the zip"});
}

Folder list_files(const std::shared_ptr<Archive>& archive, const std::string& zip_name) {
    constexpr std::size_t longest_name = 1024;
    void* const handle = archive->handle.get();
    if (handle == nullptr) throw Unreadable(zip_name + " is not a folder or a whole zip");
    Folder folder;
    std::map<std::string, std::string> links;
    std::uint64_t bytes = 0;
    for (int status = unzGoToFirstFile(handle); status != UNZ_END_OF_LIST_OF_FILE;
         status = unzGoToNextFile(handle)) {
        std::array<char, longest_name + 1> letters{};
        unz_file_info64 facts{};
        unz64_file_pos place{};
        if (status != UNZ_OK ||
            unzGetCurrentFileInfo64(handle, &facts, letters.data(), longest_name, nullptr, 0,
                                    nullptr, 0) != UNZ_OK ||
            unzGetFilePos64(handle, &place) != UNZ_OK) {
            throw Unreadable(zip_name + " is empty or damaged");
        }
        std::string name = letters.data();
        std::ranges::replace(name, '\\', '/');  // as Windows PowerShell writes them
        if (name.empty() || name.ends_with('/')) continue;
        const std::string path = fs::path(name).lexically_normal();
        if (path.starts_with('/') || path.starts_with("../"))
            throw Unreadable("the zip's entry " + name + " leads out of the zip");
        const std::uint64_t size = facts.uncompressed_size;
        if (size > largest_zip_contents || (bytes += size) > largest_zip_contents)
            throw Unreadable(zip_name + " holds more than 32 GiB");
        if ((facts.flag & 1U) != 0) throw Unreadable(zip_name + " has a password; unpack it first");
        File file{[=] { return archive->read(path, place, size); }, size,
                  fs::path(zip_name) / path};
        if (S_ISLNK(facts.external_fa >> 16U) && size < longest_name && links.size() < most_files) {
            links[path] = file.read();
        } else {
            folder.add(path, std::move(file));
        }
    }
    follow_links(folder, std::move(links));
    return folder;
}

}  // namespace

Folder open_zip(const std::string& path) {
    if (!fs::is_regular_file(path)) throw Unreadable(name_of(path) + " is not a folder or a zip");
    return list_files(std::make_shared<Archive>(path), name_of(path));
}

Folder open_zip(const Folder& folder, const std::string& path) {
    // minizip reads only from a path, so it gets the path of a file in memory.
    const os::Descriptor memory(sandbox::checked(memfd_create("zip", MFD_CLOEXEC), "make a file"));
    const std::string bytes = folder.at(path).read();
    if (write(memory.number(), bytes.data(), bytes.size()) != std::ssize(bytes))
        throw std::bad_alloc();
    return list_files(std::make_shared<Archive>("/proc/self/fd/" + std::to_string(memory.number())),
                      path);
}

}  // namespace trojka::packages
