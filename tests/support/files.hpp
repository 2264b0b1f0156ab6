#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "trojka/os/input_file.hpp"
#include "trojka/sandbox/scratch.hpp"

namespace trojka::testing {

using os::read_file;

/// Gives the path of a sample's file, as in sample_path("tenis", "1.in").
std::string sample_path(std::string_view task, std::string_view name);

/// A fresh folder that is removed with all that it holds.
class Scratch {
public:
    [[nodiscard]] std::string path(std::string_view name = "") const;

    /// Makes any missing folders. Returns the file's path.
    std::string write(std::string_view name, std::string_view text);

    /// Lists the names directly inside the folder, sorted.
    [[nodiscard]] std::vector<std::string> names() const;

private:
    sandbox::ScratchFolder folder_{sandbox::Files()};
    std::filesystem::path root_ = folder_.path();
};

}  // namespace trojka::testing
