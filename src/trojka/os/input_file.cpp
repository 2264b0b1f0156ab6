#include "trojka/os/input_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <memory>

#include "trojka/os/descriptor.hpp"
#include "trojka/os/error.hpp"

namespace trojka::os {

ByteStream open_input(const std::string& path) {
    const std::string name = path == "-" ? "standard input" : path;
    const auto file =
        std::make_shared<Descriptor>(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                                 : open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status {};
    if (!file->is_open() || fstat(file->number(), &status) != 0)
        throw FileError(Use::reading, name);
    if (S_ISDIR(status.st_mode)) throw FileError(Use::reading, name, EISDIR);

    const auto read_some = [file, name](char* buffer, std::size_t capacity) {
        const ssize_t size = TEMP_FAILURE_RETRY(read(file->number(), buffer, capacity));
        if (size < 0) throw FileError(Use::reading, name);
        return static_cast<std::size_t>(size);
    };
    return {read_some, S_ISREG(status.st_mode) ? static_cast<std::size_t>(status.st_size) : 0};
}

std::string read_file(const std::string& path, std::size_t max_bytes) {
    constexpr std::size_t block_bytes = std::size_t{1} << 16;
    const ByteStream stream = open_input(path);
    std::string bytes;
    for (std::size_t added = 1; added > 0 && bytes.size() < max_bytes;) {
        const std::size_t start = bytes.size();
        bytes.resize(start + std::min(block_bytes, max_bytes - start));
        added = stream.read(&bytes[start], bytes.size() - start);
        bytes.resize(start + added);
    }
    return bytes;
}

std::string stamp_of(const std::string& path) {
    struct stat facts {};
    if (stat(path.c_str(), &facts) != 0) throw FileError(Use::reading, path);
    std::string stamp;
    for (const long part : {facts.st_size, facts.st_mtim.tv_sec, facts.st_mtim.tv_nsec,
                            facts.st_ctim.tv_sec, facts.st_ctim.tv_nsec})
        stamp += std::to_string(part) + " ";
    return stamp + path;
}

}  // namespace trojka::os
