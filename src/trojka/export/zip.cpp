#include "trojka/export/zip.hpp"

#include <minizip/zip.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <memory>

#include "trojka/os/descriptor.hpp"
#include "trojka/os/file_error.hpp"
#include "trojka/os/input_file.hpp"

namespace trojka::exporter {
namespace {

void require(bool succeeded) {
    if (!succeeded) throw os::FileError("write", "the zip");
}

void add(zipFile archive, const std::string& path, const Entry& entry) {
    constexpr unsigned long made_on_unix = 3U << 8U;
    constexpr unsigned long names_are_utf8 = 1U << 11U;
    constexpr int memory_level = 8;
    zip_fileinfo facts{};
    facts.tmz_date = {0, 0, 0, 1, 0, 1980};
    facts.external_fa = (S_IFREG | (entry.kind == Entry::Kind::executable ? 0755UL : 0644UL))
                        << 16U;
    require(zipOpenNewFileInZip4(archive, path.c_str(), &facts, nullptr, 0, nullptr, 0, nullptr,
                                 Z_DEFLATED, Z_BEST_SPEED, 0, -MAX_WBITS, memory_level,
                                 Z_DEFAULT_STRATEGY, nullptr, 0, made_on_unix,
                                 names_are_utf8) == ZIP_OK);
    require(zipWriteInFileInZip(archive, entry.contents.data(),
                                static_cast<unsigned>(entry.contents.size())) == ZIP_OK);
    require(zipCloseFileInZip(archive) == ZIP_OK);
}

}  // namespace

std::string zip_of(const Entries& entries, const std::string& prefix) {
    // minizip writes only to a path, so it gets the path of a file in memory.
    const os::Descriptor memory(memfd_create("zip", MFD_CLOEXEC));
    const std::string path = "/proc/self/fd/" + std::to_string(memory.number());
    const auto close = [](zipFile open) { return zipClose(open, nullptr); };
    std::unique_ptr<void, decltype(close)> archive(zipOpen(path.c_str(), APPEND_STATUS_CREATE));
    require(archive != nullptr);
    for (const auto& [name, entry] : entries) {
        add(archive.get(), prefix + name,
            entry.kind == Entry::Kind::link ? entries.at(entry.contents) : entry);
    }
    require(close(archive.release()) == ZIP_OK);
    return os::read_file(path);
}

}  // namespace trojka::exporter
