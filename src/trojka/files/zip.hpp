// Reads and writes zips. Nothing is unpacked, so no name in a zip can cause a write.
#pragma once

#include <cstdint>
#include <ctime>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "trojka/os/descriptor.hpp"

namespace trojka::files {

struct ZipEntry {
    /// The name has / between its parts, and after a folder's. It may be in any encoding, unless
    /// the zip gives it in UTF-8 too.
    std::string name;
    std::uint64_t size = 0;
    std::time_t modified = 0;
    bool is_link = false;
    bool is_encrypted = false;
    /// The name of the method that packed the entry, if trojka cannot unpack it.
    std::string unknown_method{};
    /// Reads no more than `size` bytes, whatever the data says. Any thread may call it, for as long
    /// as it likes. Throws UsageError.
    std::function<std::string()> read;
};

/// Receives each entry in turn, and may throw to stop the listing.
using ZipVisitor = std::function<void(ZipEntry)>;

/// Messages call the zip by `name`. These functions throw UsageError.
void list_zip_file(const std::string& path, const std::string& name, const ZipVisitor& visit);
void list_zip_bytes(std::string_view bytes, const std::string& name, const ZipVisitor& visit);

/// Makes a zip in memory. The same files always give the same bytes. Failures throw FileError.
class ZipWriter {
public:
    ZipWriter();

    void add(const std::string& path, std::string_view contents, bool is_executable = false);
    /// Gives the zip's bytes. Nothing may be added afterwards.
    std::string finish();

private:
    os::Descriptor file_;
    std::unique_ptr<void, int (*)(void*)> zip_;
};

}  // namespace trojka::files
