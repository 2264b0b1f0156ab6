#include "trojka/sandbox/scratch.hpp"

#include <unistd.h>

#include <cstdlib>

#include "trojka/os/input_file.hpp"
#include "trojka/os/output_file.hpp"
#include "trojka/sandbox/phrases.hpp"

namespace trojka::sandbox {

namespace fs = std::filesystem;

fs::path temporary_folder() {
    const char* const named = std::getenv("TMPDIR");
    const fs::path folder = named != nullptr && *named != '\0' ? named : "/tmp";
    if (access((folder / ".").c_str(), W_OK | X_OK) != 0) {
        const Message cause = os::system_error();
        throw MachineFault(phrases::no_temporary_folder, folder.string(), cause);
    }
    return fs::absolute(folder);
}

ScratchFolder::ScratchFolder() {
    std::string pattern = temporary_folder() / "trojka-XXXXXX";
    checked(mkdtemp(pattern.data()) == nullptr ? -1 : 0, "make a scratch folder");
    path_ = pattern;
}

ScratchFolder::ScratchFolder(const Files& files) : ScratchFolder() {
    for (const auto& [name, contents] : files) {
        const fs::path file = path_ / name;
        fs::create_directories(file.parent_path());
        os::replace_file(file, contents);
        fs::permissions(file, fs::perms::owner_all);
    }
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

Files ScratchFolder::collect(const std::string& ending) const {
    Files files;
    for (const auto& entry : fs::recursive_directory_iterator(path_)) {
        if (!fs::is_regular_file(entry.symlink_status()) ||
            !entry.path().string().ends_with(ending))
            continue;
        files[entry.path().lexically_relative(path_)] = os::read_file(entry.path());
    }
    return files;
}

}  // namespace trojka::sandbox
