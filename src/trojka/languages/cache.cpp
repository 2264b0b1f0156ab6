#include "trojka/languages/cache.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>

#include "trojka/os/input_file.hpp"
#include "trojka/os/output_file.hpp"
#include "trojka/sandbox/packing.hpp"
#include "trojka/sandbox/sandbox.hpp"

namespace trojka::languages {
namespace {

namespace fs = std::filesystem;

/// A file takes at least this much of the disk.
constexpr std::uint64_t block_bytes = 4096;

std::string hash_of(std::string_view bytes) {
    return std::to_string(std::hash<std::string_view>()(bytes));
}

}  // namespace

Cache Cache::of_user() {
    for (const auto& [variable, below] :
         {std::pair{"XDG_CACHE_HOME", "trojka"}, {"HOME", ".cache/trojka"}}) {
        const char* const folder = std::getenv(variable);
        if (folder == nullptr || !fs::path(folder).is_absolute()) continue;
        sandbox::hide(fs::path(folder) / below);
        return Cache(fs::path(folder) / below);
    }
    return Cache({});
}

std::optional<sandbox::Files> Cache::find(const std::string& key) const {
    // Checking that the file exists spares the usual miss an exception, which is slow.
    std::error_code ignored;
    if (folder_.empty() || !fs::is_regular_file(folder_ / hash_of(key), ignored))
        return std::nullopt;
    try {
        const std::string entry = os::read_file(folder_ / hash_of(key));
        const auto fields = sandbox::unpack(entry);
        if (fields.at(0) != key || fields.at(2) != hash_of(fields.at(1))) return std::nullopt;
        fs::last_write_time(folder_ / hash_of(key), fs::file_time_type::clock::now(), ignored);
        return sandbox::unpack_files(fields[1]);
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

void Cache::store(const std::string& key, const sandbox::Files& files,
                  std::uint64_t largest) const {
    if (folder_.empty()) return;
    try {
        // The folder holds students' sources, so only its owner may read it.
        fs::create_directories(folder_);
        fs::permissions(folder_, fs::perms::owner_all);
        // Writing to a FIFO or a link that has the entry's name could hang, or reach another file.
        const fs::path entry = folder_ / hash_of(key);
        if (!fs::is_regular_file(fs::symlink_status(entry))) fs::remove(entry);
        std::uint64_t bytes = block_bytes + key.size();
        for (const auto& [name, contents] : files) bytes += name.size() + contents.size();
        if (bytes > std::min(largest, most_bytes_ / 8)) return;
        const std::string packed = sandbox::pack_files(files);
        os::replace_file(entry, sandbox::pack({key, packed, hash_of(packed)}));
        // Scanning the folder at every store would be quadratic. The key's hash serves as a random
        // number, which starts a scan about once for each 128th of the cache's size that is stored.
        if (std::hash<std::string>()(key) % (most_bytes_ / 128) < bytes) make_room();
    } catch (const std::runtime_error&) {
        // The program will be compiled again next time.
    }
}

/// Shrinks the cache to seven eighths of its size. An entry goes sooner the larger it is and the
/// longer it has lain unused, so a class's programs do not push out its small results.
void Cache::make_room() const {
    struct Entry {
        double burden;
        std::uint64_t bytes;
        fs::path path;
    };
    std::vector<Entry> entries;
    for (const fs::directory_entry& file : fs::directory_iterator(folder_)) {
        std::error_code gone;
        const std::uint64_t bytes = block_bytes + file.file_size(gone);
        if (gone) continue;
        const fs::file_time_type used = file.last_write_time(gone);
        const bool is_entry =
            file.path().filename().string().find_first_not_of("0123456789") == std::string::npos;
        if (gone || !is_entry) continue;
        const std::chrono::duration<double> age = fs::file_time_type::clock::now() - used;
        entries.push_back({age.count() * static_cast<double>(bytes), bytes, file.path()});
    }
    std::ranges::sort(entries, {}, &Entry::burden);
    std::uint64_t kept = 0;
    for (const Entry& entry : entries) {
        if ((kept += entry.bytes) > most_bytes_ / 8 * 7) fs::remove(entry.path);
    }
}

}  // namespace trojka::languages
