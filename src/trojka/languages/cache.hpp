#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <utility>

#include "trojka/sandbox/job.hpp"

namespace trojka::languages {

/// Compiled programs and results, kept between runs. An entry holds its whole key, so no clash of
/// hashes can give one student another's program. Entries are replaced whole, so judges may share
/// the folder. Any trouble with the folder counts as a miss.
class Cache {
public:
    /// With an empty path, nothing is kept. The size leaves out the precompiled headers.
    explicit Cache(std::filesystem::path folder,
                   std::uint64_t most_bytes = 1024 * sandbox::mebibyte)
        : folder_(std::move(folder)), most_bytes_(most_bytes) {}

    /// Opens the cache in the user's cache folder.
    static Cache of_user();

    [[nodiscard]] std::optional<sandbox::Files> find(const std::string& key) const;
    /// An entry that is larger than `largest`, or than an eighth of the cache, is not kept.
    void store(const std::string& key, const sandbox::Files& files,
               std::uint64_t largest = UINT64_MAX) const;

    /// Gives the folder for precompiled headers, or an empty path if nothing is kept.
    [[nodiscard]] std::filesystem::path headers() const {
        return folder_.empty() ? folder_ : folder_ / "headers";
    }

private:
    void make_room() const;

    std::filesystem::path folder_;
    std::uint64_t most_bytes_;
};

}  // namespace trojka::languages
