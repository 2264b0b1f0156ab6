#include "trojka/sandbox/bubblewrap.hpp"

#include <unistd.h>

#include <bit>
#include <filesystem>

#include "trojka/sandbox/phrases.hpp"
#include "trojka/sandbox/programs.hpp"
#include "trojka/sandbox/supervisor.hpp"

namespace trojka::sandbox {

namespace fs = std::filesystem;

namespace {

/// Whether the program could reach the path. Under root it runs as the user "nobody", and
/// bubblewrap fails if it is told to hide a path that this user cannot reach.
bool can_be_seen(const fs::path& path, const Job& job) {
    const auto is_under = [&](const std::string& start) {
        return path.string().starts_with(start);
    };
    const bool is_mounted = is_under("/usr/") || is_under("/bin/") || is_under("/lib/") ||
                            is_under("/lib64/") ||
                            (!job.etc_prefix.empty() && is_under("/etc/" + job.etc_prefix));
    std::error_code gone;
    if (!is_mounted || !fs::exists(path, gone)) return false;
    for (fs::path folder = path.parent_path(); geteuid() == 0 && folder != "/";
         folder = folder.parent_path()) {
        if ((fs::status(folder).permissions() & fs::perms::others_exec) == fs::perms::none)
            return false;
    }
    return true;
}

}  // namespace

std::uint64_t scratch_size(const Job& job) {
    // The extra half MiB allows for each file being rounded up to whole pages.
    std::uint64_t bytes = mebibyte / 2;
    for (const auto& [name, contents] : job.files) bytes += contents.size();
    return job.limits.scratch_bytes + std::bit_ceil(bytes);
}

std::vector<std::string> bubblewrap_command(const Job& job, const std::set<fs::path>& hidden,
                                            bool knows_size) {
    std::vector<std::string> command;
    const auto add = [&](std::initializer_list<std::string> words) {
        command.insert(command.end(), words);
    };
    const auto bubblewrap = find_program("bwrap");
    if (!bubblewrap) throw MachineFault(phrases::no_bubblewrap, phrases::remedy);
    // A link to bubblewrap is resolved, since it may lie in a folder that only root may enter.
    add({fs::canonical(*bubblewrap), "--unshare-all", "--unshare-user", "--as-pid-1"});

    add({"--ro-bind", "/usr", "/usr"});
    for (const char* folder : {"/bin", "/lib", "/lib64"}) {
        if (fs::is_symlink(folder)) {
            add({"--symlink", fs::read_symlink(folder), folder});
        } else {
            add({"--ro-bind-try", folder, folder});
        }
    }
    for (const char* path : {"/etc/alternatives", "/etc/ld.so.cache"})
        add({"--ro-bind-try", path, path});
    if (!job.etc_prefix.empty()) {
        for (const fs::directory_entry& entry : fs::directory_iterator("/etc")) {
            const fs::path& path = entry.path();
            if (path.filename().string().starts_with(job.etc_prefix))
                add({"--ro-bind-try", path, path});
        }
    }
    // The paths are sorted, so those inside a hidden folder follow it and can be skipped.
    std::string covered = "//";
    for (const fs::path& path : hidden) {
        if (!can_be_seen(path, job) || path.string().starts_with(covered)) continue;
        covered = path / "";
        fs::is_directory(path) ? add({"--tmpfs", path, "--remount-ro", path})
                               : add({"--ro-bind", "/dev/null", path});
    }

    // Each mount adds to every test's time, so three devices take the place of a whole --dev.
    for (const char* device : {"/dev/null", "/dev/zero", "/dev/urandom"})
        add({"--dev-bind", device, device});
    add({"--symlink", "urandom", "/dev/random", "--symlink", "/proc/self/fd", "/dev/fd"});
    add({"--symlink", "fd/0", "/dev/stdin", "--symlink", "fd/1", "/dev/stdout", "--symlink", "fd/2",
         "/dev/stderr"});
    if (!job.lent_file.first.empty()) add({"--symlink", "/proc/self/fd/0", job.lent_file.second});
    if (job.executable) add({"--perms", "0555", "--file", "4", executable_path});
    if (knows_size) add({"--size", std::to_string(scratch_size(job))});
    add({"--tmpfs", "/tmp", "--proc", "/proc"});
    add({"--remount-ro", "/", "--chdir", "/", "--"});
    return command;
}

}  // namespace trojka::sandbox
