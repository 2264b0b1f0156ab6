// judge::TestRun and starting programs.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "trojka/os/descriptor.hpp"

namespace trojka::sandbox {

/// The first on PATH.
std::optional<std::string> find_program(std::string_view name);

/// The first on PATH that lies under /usr, which is all that a sandbox sees.
std::optional<std::string> find_visible_program(std::string_view name);

/// As execve takes them. The strings must outlive the result.
std::vector<char*> pointers_to(std::vector<std::string>& strings);

struct Pipe {
    Pipe();

    os::Descriptor reading_end;
    os::Descriptor writing_end;
};

/// Appends what one read gives. Returns false at the end, or if nothing is ready.
bool read_some(int descriptor, std::string& text);

std::string read_all(int descriptor);

}  // namespace trojka::sandbox
