#include "trojka/files/read_zip.hpp"

#include <minizip/unzip.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <mutex>

#include "trojka/files/memory_file.hpp"

namespace trojka::files {
namespace {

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
            throw UsageError(name + " is damaged in the zip");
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
    return found == names.end() ? "number " + std::to_string(method) : found->second;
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

}  // namespace

void list_zip_file(const std::string& path, const std::string& name, const Visitor& visit) {
    constexpr std::size_t longest_name = 1024;
    const auto zip = std::make_shared<OpenZip>(path);
    void* const handle = zip->handle.get();
    if (handle == nullptr) throw UsageError(name + " is not a folder or a whole zip");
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
            throw UsageError(name + " is empty or damaged");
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

void list_zip_bytes(std::string_view bytes, const std::string& name, const Visitor& visit) {
    list_zip_file(MemoryFile(bytes).path(), name, visit);
}

}  // namespace trojka::files
