#include "trojka/files/listing.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <utility>

#include "trojka/files/paths.hpp"
#include "trojka/files/phrases.hpp"
#include "trojka/files/zip.hpp"
#include "trojka/os/error.hpp"
#include "trojka/os/input_file.hpp"

namespace trojka::files {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t deepest_folder = 20;

bool is_left_out(const Policy& policy, const std::string& name) {
    return is_litter(name) && name != policy.hidden_name;
}

/// Counts the files on their way to the visitor, and gives a flaw to those past a limit.
class Listing {
public:
    Listing(const Policy& chosen, const Visitor& visit) : policy(chosen), visit_(visit) {}

    /// Tells whether the file has no flaw.
    bool add(const std::string& path, File file) {
        if (++count_ > most_files) throw UsageError(phrases::too_many);
        if (std::cmp_greater(std::ranges::count(path, '/'), deepest_folder))
            file.set_flaw(Flaw::too_deep, Message(phrases::too_deep, deepest_folder));
        if (const std::uint64_t limit = policy.limit_for(path);
            file.size > limit && file.flaw == Flaw::none)
            file.set_flaw(Flaw::too_large, Message(phrases::too_large, limit >> 20U));
        const bool is_sound = file.flaw == Flaw::none;
        visit_(path, std::move(file));
        return is_sound;
    }

    void add_flawed(const std::string& path, Flaw flaw, Message words) {
        add(path, {.flaw = flaw, .fault = std::move(words)});
    }

    const Policy& policy;

private:
    const Visitor& visit_;
    std::size_t count_ = 0;
};

class FolderWalk {
public:
    FolderWalk(Listing& listing, const fs::path& start, const fs::path& boundary)
        : listing_(listing), root_(fs::canonical(boundary)) {
        const fs::path real = fs::canonical(start);
        if (is_outside(real))
            throw UsageError(phrases::flawed, start.string(), phrases::climbs_out);
        walk(real, "");
    }

    std::size_t fingerprint = 0;

private:
    [[nodiscard]] bool is_outside(const fs::path& real) const {
        return std::ranges::mismatch(root_, real).in1 != root_.end();
    }

    void walk(const fs::path& real, const std::string& prefix) {
        open_.push_back(real);
        std::error_code error;
        for (fs::directory_iterator entry(real, error); entry != end(entry);
             entry.increment(error)) {
            const std::string name = entry->path().filename();
            if (!is_left_out(listing_.policy, name)) visit(entry->path(), prefix + name);
        }
        open_.pop_back();
        if (error && prefix.empty()) throw os::FileError(os::Use::reading, real, error.value());
        if (error) add_unreadable(prefix, real, error.value());
    }

    void add_unreadable(const std::string& path, const fs::path& real, int code) {
        listing_.add_flawed(path, Flaw::unreadable,
                            os::FileError(os::Use::reading, real, code).message());
    }

    void visit(fs::path real, const std::string& path) {
        struct stat facts {};
        if (lstat(real.c_str(), &facts) != 0) return add_unreadable(path, real, errno);
        File file;
        if (S_ISLNK(facts.st_mode)) {
            if (!listing_.policy.follows_links)
                return listing_.add_flawed(path, Flaw::link, Message(phrases::a_link));
            std::error_code error;
            real = fs::canonical(real, error);
            if (error || stat(real.c_str(), &facts) != 0)
                return listing_.add_flawed(path, Flaw::link, Message(phrases::link_to_nothing));
            if (is_outside(real)) {
                file.set_flaw(Flaw::link_out, Message(phrases::link_out));
                // Contests share headers such as testlib.h among their tasks, so one can be read.
                if (!is_header(path) || !is_header(real) || !S_ISREG(facts.st_mode))
                    return listing_.add_flawed(path, file.flaw, file.fault);
            }
        }
        if (S_ISDIR(facts.st_mode) && std::ranges::count(open_, real) == 0 &&
            listing_.add(path + "/", {}))
            walk(real, path + "/");
        if (!S_ISREG(facts.st_mode)) return;
        file.read = [name = real.string(), limit = listing_.policy.limit_for(path)] {
            return os::read_file(name, limit + 1);
        };
        file.size = static_cast<std::uint64_t>(facts.st_size);
        file.origin = real;
        file.modified = facts.st_mtime;
        fingerprint += std::hash<std::string>()(path + os::stamp_of(real));
        listing_.add(path, std::move(file));
    }

    Listing& listing_;
    fs::path root_;
    std::vector<fs::path> open_;
};

class ZipWalk {
public:
    ZipWalk(Listing& listing, std::string name) : listing_(listing), name_(std::move(name)) {}

    void operator()(ZipEntry entry) {
        constexpr std::size_t longest_link = 1024;
        const fs::path given = entry.name;
        if (given.is_absolute() || std::ranges::count(given, "..") > 0)
            return listing_.add_flawed(given, Flaw::climbs_out, Message(phrases::climbs_out));
        const fs::path path = given.lexically_normal();
        if (path.empty() ||
            std::any_of(path.begin(), path.end(), std::bind_front(is_left_out, listing_.policy)))
            return;
        File file{std::move(entry.read), entry.size, name_ / path, entry.modified, true};
        if (entry.is_encrypted) {
            file.set_flaw(Flaw::encrypted, Message(phrases::encrypted));
        } else if (!entry.unknown_method.empty()) {
            file.set_flaw(Flaw::unknown_method,
                          Message(phrases::unknown_method, entry.unknown_method));
        } else if (entry.is_link && listing_.policy.follows_links && entry.size < longest_link &&
                   links_.size() < most_files) {
            links_[path] = (path.parent_path() / file.read() / "").lexically_normal();
            return;
        } else if (entry.is_link) {
            file.set_flaw(Flaw::link, Message(phrases::a_link));
        }
        add(path, std::move(file));
    }

    /// Lists each link as the file or the files that it leads to. It may lead to another link.
    void follow_links() {
        constexpr int longest_chain = 8;
        for (int round = 0; round < longest_chain; ++round)
            std::erase_if(links_,
                          [&](const auto& link) { return follow(link.first, link.second); });
        for (const auto& [path, target] : links_)
            listing_.add_flawed(path, Flaw::link, Message(phrases::link_to_nothing));
    }

private:
    void add(const std::string& path, File file) {
        if (listing_.policy.follows_links) listed_[path] = file;
        listing_.add(path, std::move(file));
    }

    /// The target ends with a /. A folder is followed only once it holds no more links.
    bool follow(const std::string& path, const std::string& target) {
        if (const auto file = listed_.find(target.substr(0, target.size() - 1));
            file != listed_.end()) {
            add(path, file->second);
            return true;
        }
        if (const auto link = links_.lower_bound(target);
            link != links_.end() && link->first.starts_with(target))
            return false;
        std::vector<std::pair<std::string, File>> below;
        for (auto file = listed_.lower_bound(target);
             file != listed_.end() && file->first.starts_with(target); ++file)
            below.emplace_back(path + file->first.substr(target.size() - 1), file->second);
        for (auto& [inner, file] : below) add(inner, std::move(file));
        return !below.empty();
    }

    Listing& listing_;
    std::string name_;
    std::map<std::string, File> listed_;
    std::map<std::string, std::string> links_;
};

}  // namespace

std::size_t list(const std::string& path, const Policy& policy, const Visitor& visit,
                 const std::string& boundary) {
    Listing listing(policy, visit);
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (error) throw os::FileError(os::Use::reading, path, error.value());
    if (fs::is_directory(status))
        return FolderWalk(listing, path, boundary.empty() ? path : boundary).fingerprint;
    if (!fs::is_regular_file(status)) throw UsageError(phrases::not_a_zip, name_of(path));
    ZipWalk walk(listing, name_of(path));
    list_zip_file(path, name_of(path), std::ref(walk));
    walk.follow_links();
    return std::hash<std::string>()(os::stamp_of(fs::canonical(path)));
}

void list_zip(std::string_view bytes, const std::string& name, const Policy& policy,
              const Visitor& visit) {
    Listing listing(policy, visit);
    ZipWalk walk(listing, name);
    list_zip_bytes(bytes, name, std::ref(walk));
    walk.follow_links();
}

}  // namespace trojka::files
