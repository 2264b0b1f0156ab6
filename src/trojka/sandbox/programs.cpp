#include "trojka/sandbox/programs.hpp"

#include <fcntl.h>
#include <spawn.h>

#include <array>
#include <cstdlib>
#include <filesystem>
#include <sstream>

#include "trojka/sandbox/job.hpp"
#include "trojka/sandbox/phrases.hpp"

namespace trojka::sandbox {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> candidates(std::string_view name) {
    const char* const search_path = std::getenv("PATH");
    std::istringstream folders(search_path != nullptr ? search_path : "/usr/bin:/bin");
    std::vector<fs::path> found;
    for (std::string folder; std::getline(folders, folder, ':');) {
        const fs::path path = fs::path(folder) / name;
        if (path.is_absolute() && access(path.c_str(), X_OK) == 0) found.push_back(path);
    }
    return found;
}

bool is_visible(const fs::path& path) { return path.string().starts_with("/usr/"); }

}  // namespace

void throw_failed_call(const char* action) {
    throw MachineFault(phrases::call_failed, action, os::system_error());
}

std::optional<std::string> find_program(std::string_view name) {
    const std::vector<fs::path> found = candidates(name);
    return found.empty() ? std::nullopt : std::optional(found.front().string());
}

std::optional<std::string> find_visible_program(std::string_view name) {
    for (const fs::path& path : candidates(name)) {
        const fs::path target = fs::canonical(path);
        // A link keeps its own name where it can, since some tools act on the name that starts
        // them.
        if (is_visible(target)) return is_visible(path) ? path : target;
    }
    return std::nullopt;
}

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (std::string& string : strings) pointers.push_back(string.data());
    pointers.push_back(nullptr);
    return pointers;
}

Pipe::Pipe() {
    std::array<int, 2> ends{};
    checked(pipe2(ends.data(), O_CLOEXEC), "make a pipe");
    reading_end = os::Descriptor(ends[0]);
    writing_end = os::Descriptor(ends[1]);
}

bool read_some(int descriptor, std::string& text) {
    std::array<char, std::size_t{1} << 16> buffer;  // NOLINT(*-member-init)
    const ssize_t size = TEMP_FAILURE_RETRY(read(descriptor, buffer.data(), buffer.size()));
    if (size > 0) text.append(buffer.data(), static_cast<std::size_t>(size));
    return size > 0;
}

std::string read_all(int descriptor) {
    std::string text;
    while (read_some(descriptor, text)) continue;
    return text;
}

pid_t start_process(std::vector<std::string> command, std::vector<std::string> environment,
                    const std::vector<int>& descriptors) {
    // The descriptors are first copied to high numbers, so that no move overwrites a later one's
    // source.
    std::vector<os::Descriptor> copies;
    copies.reserve(descriptors.size());
    for (const int descriptor : descriptors) {
        copies.emplace_back(
            checked(fcntl(descriptor, F_DUPFD_CLOEXEC, descriptors.size()), "copy a descriptor"));
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int number = 0;
    for (const os::Descriptor& copy : copies)
        posix_spawn_file_actions_adddup2(&actions, copy.number(), number++);
    // A library may have opened a socket that a new program would otherwise inherit.
    posix_spawn_file_actions_addclosefrom_np(&actions, number);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_RESETIDS);

    pid_t child = 0;
    errno = posix_spawn(&child, command[0].c_str(), &actions, &attributes,
                        pointers_to(command).data(), pointers_to(environment).data());
    const int result = errno == 0 ? child : -1;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return checked(result, "start a process");
}

}  // namespace trojka::sandbox
