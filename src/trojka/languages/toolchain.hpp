// What differs between programming languages. Each one fills in a Toolchain, in a file of its own.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "trojka/languages/syntax.hpp"
#include "trojka/text/regex.hpp"

namespace trojka::languages {

struct Program;

/// A standard or a mode of a language, such as real judges offer in a menu.
struct Dialect {
    std::string name;
    std::string flag;
    /// A source is tried first in this dialect if its extension or its text has one of these words.
    std::vector<std::string> signs{};
};

/// How a program's other sources join its main one.
enum class Modules {
    /// The compiler must be given them, and the main source need not mention them.
    linked,
    /// The compiler must be given them, and the main source mentions each by name.
    listed,
    /// The compiler finds those that the main source mentions.
    found,
    /// The running program loads those that it mentions, even one that is a program itself.
    imported
};

/// Which other dialects might accept a source that the first one refused.
enum class Cure { none, last_dialect, unknown };

struct Toolchain {
    std::string name;
    /// Languages of one family can share a program's files, as C and C++ do.
    std::string family{name};
    std::vector<std::string> extensions{};
    /// The Debian package that provides the commands.
    std::string package{};
    /// CodeMirror's name for the language.
    std::string editor_mode{};
    Syntax syntax{};

    /// The source is compiled under this name.
    std::string source_name{};
    /// In this command, {dialect} stands for a dialect's flag and {source} for the source's name.
    std::vector<std::string> compile{};
    /// A source is compiled in the first of these that accepts it.
    std::vector<Dialect> dialects{{name, ""}};
    /// A rebuild drops these flags of the command, since they hide warnings or symbols.
    std::vector<std::string> stripping_flags{};
    /// A task's own program gets these flags too, if it does not compile without them.
    std::vector<std::string> lenient_flags{};
    /// These flags go before a macro's name, and are empty if the language has no macros.
    std::string define_flag{};
    std::string undefine_flag{};
    /// This flag, if there is one, goes before a folder that holds headers or modules.
    std::string folder_flag{};
    Modules modules = Modules::found;
    bool precompiles_headers = false;
    /// A source that compiles unless the installation is broken.
    std::string trivial_source{};

    /// The compiler's outputs that `run` needs are the files whose names end with this text.
    std::string products = "program";
    std::vector<std::string> run{"./program"};
    /// The toolchain needs the entries of /etc whose names begin with this text.
    std::string etc_prefix{};
    /// Whether programs get more than the task's time limit.
    bool is_slow = false;

    /// Matches a source that may be a whole program, and not only a module.
    text::LazyRegex main_sign{};
    /// The runtime prints this text when it dies for want of memory.
    std::string out_of_memory{};
    /// Matches what the runtime prints for an error that nothing caught. A line of three dots
    /// stands for the middle of a long text.
    text::LazyRegex crash_trace{};
    /// Matches the last line that the runtime prints when a module is missing.
    text::LazyRegex failed_import{};

    // A language leaves null each of these steps that it does not need.

    /// Mends a source whose encoding the compiler would reject, even in a comment.
    std::string (*reencoded)(std::string_view source) = nullptr;
    /// Reads from the compiler's errors what the source must be named, without its extension.
    std::optional<std::string> (*demanded_stem)(const std::string& errors) = nullptr;
    /// Reads the first dialect's errors, to spare a typing slip the seconds that the others take.
    Cure (*cure_for)(std::string_view errors) = nullptr;
    /// Completes the files and the command of a program that has compiled, or gives it an error.
    void (*finish)(Program& program) = nullptr;
    /// Gives the flags that tell the runtime of the memory limit.
    std::vector<std::string> (*memory_flags)(std::uint64_t mib) = nullptr;
};

const Toolchain& cpp_toolchain();
const Toolchain& c_toolchain();
const Toolchain& python_toolchain();
const Toolchain& java_toolchain();
const Toolchain& pascal_toolchain();

const std::vector<Toolchain>& toolchains();

/// Gives the toolchain of a program that is already executable.
const Toolchain& no_toolchain();

/// Chooses by the extension, in any letter case. Gives null if the file is not a source.
const Toolchain* toolchain_for(const std::filesystem::path& path);

/// Replaces the placeholder in every word.
std::vector<std::string> with_value(std::vector<std::string> words, std::string_view placeholder,
                                    const std::string& value);

}  // namespace trojka::languages
