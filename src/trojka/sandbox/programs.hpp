// Finds and starts programs.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "trojka/os/descriptor.hpp"

namespace trojka::sandbox {

/// Finds the first program of that name on PATH.
std::optional<std::string> find_program(std::string_view name);

/// Finds the first such program on PATH that lies under /usr, which is all that a sandbox sees.
std::optional<std::string> find_visible_program(std::string_view name);

/// Gives the array that execve takes. The strings must outlive it.
std::vector<char*> pointers_to(std::vector<std::string>& strings);

struct Pipe {
    Pipe();

    os::Descriptor reading_end;
    os::Descriptor writing_end;
};

/// Appends what one read gives. Returns false at the end, or if nothing is ready.
bool read_some(int descriptor, std::string& text);

std::string read_all(int descriptor);

/// Starts the command in a session of its own, where the descriptors become 0, 1, 2 and so on.
pid_t start_process(std::vector<std::string> command, std::vector<std::string> environment,
                    const std::vector<int>& descriptors);

}  // namespace trojka::sandbox
