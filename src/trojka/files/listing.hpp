// Lists the files of a folder or a zip, for tasks and classes alike. A file that cannot be used is
// listed with its flaw, since only the caller knows whether that matters.
#pragma once

#include <cstdint>
#include <ctime>
#include <functional>
#include <string>
#include <string_view>

#include "trojka/portable/message.hpp"

namespace trojka::files {

inline constexpr std::size_t most_files = 200'000;

enum class Flaw {
    none,
    link,
    link_out,
    climbs_out,
    encrypted,
    unknown_method,
    too_large,
    too_deep,
    damaged,
    unreadable
};

struct File {
    /// Any thread may call this function. It reads at most one byte more than the policy's limit.
    std::function<std::string()> read{};
    std::uint64_t size = 0;
    /// A file and the links to it have the same origin.
    std::string origin{};
    std::time_t modified = 0;
    bool is_zipped = false;
    Flaw flaw = Flaw::none;
    /// The flaw in words, or else empty.
    Message fault{};

    void set_flaw(Flaw kind, Message words) {
        flaw = kind;
        fault = std::move(words);
    }
};

/// A file that holds this text.
inline File file_with(const std::string& text) {
    return {[text] { return text; }, text.size()};
}

struct Policy {
    /// Whether a link stands for what it leads to, as far as the folder or the zip reaches.
    bool follows_links;
    /// Hidden files and litter are left out, except those of this name.
    std::string_view hidden_name;
    /// Gives the most bytes that a file may have.
    std::uint64_t (*limit_for)(const std::string& path);
};

/// Receives each file, and each folder with a / after its path. It may throw to stop the listing.
using Visitor = std::function<void(std::string path, File)>;

/// Lists a folder or a zip, and gives a number that changes with any of its files. Throws
/// UsageError if it is neither, or has too many files. A folder's links may reach as far as
/// `boundary`, if that is given.
std::size_t list(const std::string& path, const Policy& policy, const Visitor& visit,
                 const std::string& boundary = "");

/// Lists a zip that is in memory. Messages call it by `name`.
void list_zip(std::string_view bytes, const std::string& name, const Policy& policy,
              const Visitor& visit);

}  // namespace trojka::files
