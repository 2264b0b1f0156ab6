#include "trojka/languages/cache.hpp"

#include <cstdlib>
#include <functional>

#include "trojka/os/input_file.hpp"
#include "trojka/os/output_file.hpp"
#include "trojka/sandbox/packing.hpp"

namespace trojka::languages {
namespace {

namespace fs = std::filesystem;

std::string hash_of(std::string_view bytes) {
    return std::to_string(std::hash<std::string_view>()(bytes));
}

}  // namespace

Cache Cache::of_user() {
    for (const auto& [variable, below] :
         {std::pair{"XDG_CACHE_HOME", "trojka"}, {"HOME", ".cache/trojka"}}) {
        const char* const folder = std::getenv(variable);
        if (folder != nullptr && fs::path(folder).is_absolute())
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
        return sandbox::unpack_files(fields[1]);
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

void Cache::store(const std::string& key, const sandbox::Files& files) const {
    if (folder_.empty()) return;
    try {
        // The folder holds students' sources, so only its owner may read it.
        fs::create_directories(folder_);
        fs::permissions(folder_, fs::perms::owner_all);
        // Writing to a FIFO or a link that has the entry's name could hang, or reach another file.
        const fs::path entry = folder_ / hash_of(key);
        if (!fs::is_regular_file(fs::symlink_status(entry))) fs::remove(entry);
        const std::string packed = sandbox::pack_files(files);
        os::replace_file(entry, sandbox::pack({key, packed, hash_of(packed)}));
    } catch (const std::runtime_error&) {
        // The program will be compiled again next time.
    }
}

}  // namespace trojka::languages
