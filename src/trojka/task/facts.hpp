// What a task's statement says about its name and its limits.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "trojka/portable/message.hpp"

namespace trojka::task {

/// Python and Java get this many times a task's time limit.
inline constexpr unsigned slow_language_factor = 3;

/// The files that a program reads and writes. An empty name stands for the standard stream.
struct FileNames {
    std::string input;
    std::string output;
    /// Whether the standard streams work as well. Standard output then counts if the file is empty.
    bool streams_too = false;
};

/// Something that a task does not state, and that its scores rest on.
struct Assumption {
    /// The key in trojka.yaml that would state it.
    std::string key;
    Message message;
};

struct Facts {
    /// The name that students' files use. A built-in task's is in lower-case ASCII.
    std::string name;
    /// Other spellings of the name. Their ASCII letters are in lower case.
    std::vector<std::string> other_names{};
    std::string title{};
    /// The contest that set the task, as an exported package names it.
    std::string source{};
    /// A sentence that credits the task's authors in a report. It may be empty.
    Message credit{};
    /// This is 0 while a limit that must be measured has not been.
    double seconds = 0;
    std::uint64_t memory_mib = 0;
    std::uint64_t output_mib = 16;
    FileNames files{};
    /// The one macro that the task's own judge defines for C, C++ and Pascal. If it is empty, a
    /// program gets both ONLINE_JUDGE and EVAL.
    std::string macro{};

    /// The folder or the zip that the task was read from, or else empty.
    std::string path{};
    std::string format = "built-in";
    /// The name that a lesson of version 1 knows the task by. For bare tests that is what their
    /// names begin with.
    std::string former_name{};
    std::vector<Assumption> assumed{};
};

}  // namespace trojka::task
