#include "trojka/files/zip.hpp"

#include <minizip/unzip.h>
#include <minizip/zip.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <map>
#include <mutex>

#include "trojka/files/phrases.hpp"
#include "trojka/os/error.hpp"
#include "trojka/os/input_file.hpp"

namespace trojka::files {
namespace {

/// minizip reads and writes only by a path, so bytes in memory are given one.
os::Descriptor memory_file(std::string_view bytes = {}) {
    os::Descriptor file(memfd_create("zip", MFD_CLOEXEC));
    if (write(file.number(), bytes.data(), bytes.size()) != std::ssize(bytes))
        throw os::FileError(os::Use::writing, "zip");
    return file;
}

std::string path_of(const os::Descriptor& file) {
    return "/proc/self/fd/" + std::to_string(file.number());
}

class OpenZip {
public:
    explicit OpenZip(const std::string& path) : handle(unzOpen64(path.c_str()), unzClose) {}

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
            throw UsageError(phrases::damaged_entry, name);
        return bytes;
    }

    std::unique_ptr<void, int (*)(unzFile)> handle;

private:
    std::mutex mutex_;
};

/// A zip does not say its time zone, so its times serve only to be compared.
std::time_t time_of(const tm_unz& date) {
    std::tm parts{};
    parts.tm_year = static_cast<int>(date.tm_year) - 1900;
    parts.tm_mon = static_cast<int>(date.tm_mon);
    parts.tm_mday = static_cast<int>(date.tm_mday);
    parts.tm_hour = static_cast<int>(date.tm_hour);
    parts.tm_min = static_cast<int>(date.tm_min);
    parts.tm_sec = static_cast<int>(date.tm_sec);
    return timegm(&parts);
}

/// The numbers are those of PKWARE's APPNOTE, section 4.4.5.
std::string unknown_method(unsigned long method) {
    static const std::map<unsigned long, std::string> names{
        {0, ""},      {8, ""},           {9, "Deflate64"}, {12, "BZip2"},
        {14, "LZMA"}, {93, "Zstandard"}, {95, "XZ"},       {98, "PPMd"}};
    const auto found = names.find(method);
    return found == names.end() ? std::to_string(method) : found->second;
}

/// Gives the UTF-8 name in the extra field 0x7075, as APPNOTE's section 4.6.9 has it. That field
/// counts only if its checksum is of the plain name, which another tool may have changed since.
std::string best_name(const std::string& plain, std::string_view extra) {
    const auto number = [&](std::size_t at, std::size_t size) {
        unsigned long value = 0;
        while (size-- > 0) value = value << 8U | static_cast<unsigned char>(extra[at + size]);
        return value;
    };
    for (; extra.size() >= 4 && number(2, 2) <= extra.size() - 4;
         extra.remove_prefix(4 + number(2, 2))) {
        if (number(0, 2) == 0x7075 && number(2, 2) > 5 && extra[4] == 1 &&
            number(5, 4) == crc32_z(0, reinterpret_cast<const Bytef*>(plain.data()), plain.size()))
            return std::string(extra.substr(9, number(2, 2) - 5));
    }
    return plain;
}

void require(bool succeeded) {
    if (!succeeded) throw os::FileError(os::Use::writing, "zip");
}

int close_zip(zipFile zip) { return zipClose(zip, nullptr); }

}  // namespace

void list_zip_file(const std::string& path, const std::string& name, const ZipVisitor& visit) {
    constexpr std::size_t longest_name = 1024;
    const auto zip = std::make_shared<OpenZip>(path);
    void* const handle = zip->handle.get();
    if (handle == nullptr) throw UsageError(phrases::not_a_zip, name);
    for (int status = unzGoToFirstFile(handle); status != UNZ_END_OF_LIST_OF_FILE;
         status = unzGoToNextFile(handle)) {
        std::array<char, longest_name + 1> letters{};
        std::array<char, 4 * longest_name> extra{};
        unz_file_info64 facts{};
        unz64_file_pos place{};
        if (status != UNZ_OK ||
            unzGetCurrentFileInfo64(handle, &facts, letters.data(), longest_name, extra.data(),
                                    extra.size(), nullptr, 0) != UNZ_OK ||
            unzGetFilePos64(handle, &place) != UNZ_OK) {
            throw UsageError(phrases::damaged_zip, name);
        }
        std::string inner =
            best_name(letters.data(),
                      {extra.data(), std::min<std::size_t>(facts.size_file_extra, extra.size())});
        inner.resize(std::min(inner.size(), inner.find('\0')));
        std::ranges::replace(inner, '\\', '/');  // as Windows PowerShell writes them
        const std::uint64_t size = facts.uncompressed_size;
        visit({inner, size, time_of(facts.tmu_date), S_ISLNK(facts.external_fa >> 16U),
               (facts.flag & 1U) != 0, unknown_method(facts.compression_method),
               [=] { return zip->read(inner, place, size); }});
    }
}

void list_zip_bytes(std::string_view bytes, const std::string& name, const ZipVisitor& visit) {
    list_zip_file(path_of(memory_file(bytes)), name, visit);
}

ZipWriter::ZipWriter()
    : file_(memory_file()), zip_(zipOpen(path_of(file_).c_str(), APPEND_STATUS_CREATE), close_zip) {
    require(zip_ != nullptr);
}

void ZipWriter::add(const std::string& path, std::string_view contents, bool is_executable) {
    constexpr unsigned long made_on_unix = 3U << 8U;
    constexpr unsigned long names_are_utf8 = 1U << 11U;
    constexpr int memory_level = 8;
    zip_fileinfo facts{};
    facts.tmz_date = {0, 0, 0, 1, 0, 1980};
    facts.external_fa = (S_IFREG | (is_executable ? 0755UL : 0644UL)) << 16U;
    require(zipOpenNewFileInZip4(zip_.get(), path.c_str(), &facts, nullptr, 0, nullptr, 0, nullptr,
                                 Z_DEFLATED, Z_BEST_SPEED, 0, -MAX_WBITS, memory_level,
                                 Z_DEFAULT_STRATEGY, nullptr, 0, made_on_unix,
                                 names_are_utf8) == ZIP_OK);
    require(zipWriteInFileInZip(zip_.get(), contents.data(),
                                static_cast<unsigned>(contents.size())) == ZIP_OK);
    require(zipCloseFileInZip(zip_.get()) == ZIP_OK);
}

std::string ZipWriter::finish() {
    require(close_zip(zip_.release()) == ZIP_OK);
    return os::read_file(path_of(file_));
}

}  // namespace trojka::files
