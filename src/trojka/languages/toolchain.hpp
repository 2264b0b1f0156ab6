// The one table of programming languages.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace trojka::languages {

/// In a command, {class} is Java's class, and {heap} and {stack} are in MiB.
struct Toolchain {
    std::string name;
    std::vector<std::string> extensions{};
    /// Debian's name for what provides the commands.
    std::string package{};
    std::string source_name{};
    std::vector<std::string> compile{};
    /// How the names of the files that `run` needs end.
    std::string products = "program";
    std::vector<std::string> run{"./program"};
    /// What its runtime prints on dying for want of memory.
    std::string out_of_memory{};
    /// A source that compiles unless the installation is broken.
    std::string trivial_source{};
    /// How the names of its entries in /etc begin.
    std::string etc_prefix{};
    unsigned time_factor = 1;
    /// Whether it rejects a source that is not UTF-8, even in a comment.
    bool needs_utf8 = false;
};

const std::vector<Toolchain>& toolchains();

/// For a program that is already executable.
const Toolchain& no_toolchain();

/// By the extension, in any letter case. Null if it is not a source.
const Toolchain* toolchain_for(const std::filesystem::path& path);

/// Replaces the placeholder in every word.
std::vector<std::string> with_value(std::vector<std::string> words, std::string_view placeholder,
                                    const std::string& value);

}  // namespace trojka::languages
