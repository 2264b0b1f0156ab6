// The one table of programming languages.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace trojka::languages {

/// A standard or a mode of a language, such as real judges offer in a menu.
struct Dialect {
    std::string name;
    std::string flag;
    /// A source is tried first in this dialect if its extension or its text has one of these words.
    std::vector<std::string> signs{};
};

/// In a command, {dialect} is a dialect's flag, {class} is Java's class, and {heap} and {stack} are
/// in MiB.
struct Toolchain {
    std::string name;
    std::vector<std::string> extensions{};
    /// The Debian package that provides the commands.
    std::string package{};
    std::string source_name{};
    std::vector<std::string> compile{};
    /// A source is compiled in the first of these that accepts it.
    std::vector<Dialect> dialects{{name, ""}};
    /// The compiler's outputs that `run` needs are the files whose names end with this text.
    std::string products = "program";
    std::vector<std::string> run{"./program"};
    /// The runtime prints this text when it dies for want of memory.
    std::string out_of_memory{};
    /// This regular expression finds what the runtime prints for an error that nothing caught. A
    /// line of three dots stands for the middle of a long text.
    std::string crash_trace{};
    /// A source that compiles unless the installation is broken.
    std::string trivial_source{};
    /// The toolchain needs the entries of /etc whose names begin with this text.
    std::string etc_prefix{};
    /// Whether programs get more than the task's time limit.
    bool is_slow = false;
    /// Whether the compiler rejects a source that is not UTF-8, even in a comment.
    bool needs_utf8 = false;
};

const std::vector<Toolchain>& toolchains();

/// Gives the toolchain of a program that is already executable.
const Toolchain& no_toolchain();

/// Chooses by the extension, in any letter case. Gives null if the file is not a source.
const Toolchain* toolchain_for(const std::filesystem::path& path);

/// What could make a source compile, short of changing it.
enum class Cure { none, last_dialect, unknown };

/// Reads GCC's first error in the first dialect. Knowing the cure spares a typing slip the seconds
/// that all the other dialects would take.
Cure cure_for(std::string_view messages);

/// Replaces the placeholder in every word.
std::vector<std::string> with_value(std::vector<std::string> words, std::string_view placeholder,
                                    const std::string& value);

}  // namespace trojka::languages
