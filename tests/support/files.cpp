#include "support/files.hpp"

#include <algorithm>
#include <fstream>
#include <stdexcept>

namespace trojka::testing {

namespace fs = std::filesystem;

std::string sample_path(std::string_view task, std::string_view name) {
    return fs::path(TROJKA_SOURCE_DIR) / "src/trojka/tasks" / task / "samples" / name;
}

std::string Scratch::path(std::string_view name) const { return root_ / name; }

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the folder
std::string Scratch::write(std::string_view name, std::string_view text) {
    const fs::path file = root_ / name;
    fs::create_directories(file.parent_path());
    if (!(std::ofstream(file, std::ios::binary) << text).flush()) {
        throw std::runtime_error("cannot write " + file.string());
    }
    return file;
}

std::vector<std::string> Scratch::names() const {
    std::vector<std::string> names;
    for (const auto& entry : fs::directory_iterator(root_))
        names.push_back(entry.path().filename());
    std::ranges::sort(names);
    return names;
}

}  // namespace trojka::testing
