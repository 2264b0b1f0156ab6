#include "trojka/sandbox/bubblewrap.hpp"

#include <unistd.h>

#include <filesystem>

#include "trojka/sandbox/programs.hpp"

namespace trojka::sandbox {
namespace {

namespace fs = std::filesystem;

std::string required(const char* name, const char* package) {
    if (const auto path = find_program(name)) return *path;
    throw MachineFault(std::string(name) + ", from the package " + package +
                       ", is not installed. " + bubblewrap_remedy);
}

}  // namespace

std::vector<std::string> bubblewrap_command(const Job& job, const std::string& hidden) {
    std::vector<std::string> command;
    const auto add = [&](std::initializer_list<std::string> words) {
        command.insert(command.end(), words);
    };
    const std::string bubblewrap = required("bwrap", "bubblewrap");
    // Root would still own the devices inside, and no limit on processes binds it.
    if (geteuid() == 0) {
        add({required("setpriv", "util-linux"), "--reuid=65534", "--regid=65534",
             "--clear-groups"});
    }
    add({bubblewrap, "--unshare-all", "--unshare-user", "--as-pid-1", "--die-with-parent"});

    add({"--ro-bind", "/usr", "/usr"});
    // An installed trojka would solve the task for the program.
    if (hidden.starts_with("/usr/")) add({"--ro-bind", "/dev/null", hidden});
    for (const char* folder : {"/bin", "/lib", "/lib64"}) {
        if (fs::is_symlink(folder)) {
            add({"--symlink", fs::read_symlink(folder), folder});
        } else {
            add({"--ro-bind-try", folder, folder});
        }
    }
    for (const char* path : {"/etc/alternatives", "/etc/ld.so.cache"})
        add({"--ro-bind-try", path, path});
    if (!job.settings.empty()) {
        for (const fs::directory_entry& entry : fs::directory_iterator("/etc")) {
            const fs::path& path = entry.path();
            if (path.filename().string().starts_with(job.settings))
                add({"--ro-bind-try", path, path});
        }
    }

    std::uint64_t size = scratch_bytes;
    for (const auto& [name, contents] : job.files) size += contents.size();
    add({"--proc", "/proc", "--dev", "/dev", "--size", std::to_string(size), "--tmpfs", "/tmp"});
    add({"--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/", "--"});
    return command;
}

}  // namespace trojka::sandbox
