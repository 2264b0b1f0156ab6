#include "trojka/formats/zip.hpp"

#include <filesystem>

#include "trojka/files/paths.hpp"
#include "trojka/files/read_zip.hpp"

namespace trojka::formats {
namespace {

namespace fs = std::filesystem;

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

Folder list_files(const std::function<void(const files::Visitor&)>& list,
                  const std::string& zip_name) {
    constexpr std::size_t longest_link = 1024;
    Folder folder;
    std::map<std::string, std::string> links;
    std::uint64_t bytes = 0;
    const auto add = [&](files::Entry entry) {
        if (entry.name.empty() || entry.name.ends_with('/')) return;
        const std::string path = fs::path(entry.name).lexically_normal();
        if (path.starts_with('/') || path.starts_with("../"))
            throw UsageError("the zip's entry " + entry.name + " leads out of the zip");
        if (entry.size > largest_zip_contents || (bytes += entry.size) > largest_zip_contents)
            throw UsageError(zip_name + " holds more than 32 GiB");
        if (entry.is_encrypted) throw UsageError(zip_name + " has a password; unpack it first");
        if (!entry.unknown_method.empty())
            throw UsageError(zip_name + " is packed with the method " + entry.unknown_method +
                             ", which trojka cannot read; unpack it first");
        if (entry.is_link && entry.size < longest_link && links.size() < most_files) {
            links[path] = entry.read();
        } else {
            folder.add(path, {std::move(entry.read), entry.size, fs::path(zip_name) / path});
        }
    };
    list(add);
    follow_links(folder, std::move(links));
    return folder;
}

}  // namespace

Folder open_zip(const std::string& path) {
    const std::string name = files::name_of(path);
    if (!fs::is_regular_file(path)) throw UsageError(name + " is not a folder or a zip");
    return list_files(std::bind_front(files::list_zip_file, path, name), name);
}

Folder open_zip(const Folder& folder, const std::string& path) {
    return list_files(std::bind_front(files::list_zip_bytes, folder.at(path).read(), path), path);
}

}  // namespace trojka::formats
