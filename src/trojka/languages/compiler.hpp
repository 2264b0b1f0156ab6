#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "trojka/languages/cache.hpp"
#include "trojka/languages/grader.hpp"
#include "trojka/languages/toolchain.hpp"
#include "trojka/os/error.hpp"
#include "trojka/portable/message.hpp"
#include "trojka/sandbox/sandbox.hpp"

namespace trojka::languages {

inline constexpr std::uint64_t largest_source = 4 * sandbox::mebibyte;

/// What a compiler gets besides the source.
struct Extras {
    std::vector<std::string> flags{};
    /// These files lie at their paths from the source's folder, for it to include or import.
    sandbox::Files files{};
    /// The paths of the files that belong to the program even if it does not ask for them. Their
    /// sources are built with it, and their folders are searched for headers and modules.
    std::vector<std::string> parts{};
    /// The macro that with_macro was given.
    std::string macro{};
    std::shared_ptr<const Grader> grader{};
    /// Whether the compiler makes an object file, which is linked later.
    bool is_unit = false;
    /// If this names one of the files, the compiler is given that in place of the source.
    std::string start{};
};

/// Makes this macro the only one that a judge defines for the source. An empty name leaves the
/// usual two.
Extras with_macro(const std::filesystem::path& source, const std::string& name);

struct Program {
    const Toolchain* toolchain = &no_toolchain();
    /// The reason why the source did not compile. It is empty if it did.
    Message error{};
    sandbox::Files files{};
    std::vector<std::string> command{};
    /// Names the language, and any dialect or main class that was not the obvious one.
    Message description{toolchain->name};

    /// The source's path, if it came from a file.
    std::filesystem::path path{};
    /// The text that was compiled, which is empty for an executable.
    std::string source{};
    Extras extras{};
    Dialect dialect{};
    /// The name that the source was compiled under.
    std::string source_name{toolchain->source_name};
    /// All that the compiler printed, if it failed or if this program is a rebuild.
    std::string messages{};
    /// What it printed of the grader's files is here instead, since a student may not see it.
    std::string grader_messages{};
    /// Whether the grader failed to compile with no part of the source.
    bool is_grader_broken = false;
};

/// Makes the job that runs a compiled program.
sandbox::Job job_of(Program program, const sandbox::Limits& limits);

class Compiler {
public:
    /// If `dialect` names one of a language's dialects, in any letter case, no other is tried.
    Compiler(const sandbox::Sandbox& sandbox, Cache cache, std::string dialect = "");

    /// Takes a source or an executable. Throws UsageError or MachineFault.
    [[nodiscard]] Program build(const std::string& path, const std::string& macro = "") const;

    /// Takes a source that is already read. Its path must have a language's extension. The
    /// companions are the headers and modules that it may use, by their paths from its folder.
    [[nodiscard]] Program build_source(const std::string& path, std::string source,
                                       const std::string& macro, sandbox::Files companions = {},
                                       std::shared_ptr<const Grader> grader = {}) const;

    /// Builds a main source with whatever other files the extras hold.
    [[nodiscard]] Program compile(const Toolchain& toolchain, std::string source,
                                  const std::filesystem::path& path = {}, Extras extras = {}) const;

    /// Compiles a task's own program, and tries the language's lenient flags if that fails.
    [[nodiscard]] Program compile_leniently(const Toolchain& toolchain, std::string source,
                                            const std::filesystem::path& path, Extras extras) const;

    /// Compiles a program again in its dialect, with its warnings and symbols, and with more flags
    /// and files. The result has no files if that fails.
    [[nodiscard]] Program rebuild(Program program, const std::vector<std::string>& flags,
                                  sandbox::Files files = {}, double seconds = 15) const;

    /// Gives a text that changes with the language's installed programs and with the dialect.
    [[nodiscard]] std::string edition(const Toolchain& toolchain) const;

    /// The cache keeps nothing if there is no sandbox.
    [[nodiscard]] const Cache& cache() const { return cache_; }

private:
    void compile_source(Program& program) const;
    [[nodiscard]] sandbox::Files compile_grader(Program& program,
                                                const std::vector<std::string>& flags) const;
    void link(Program& program, const sandbox::Files& objects,
              const std::vector<std::string>& check_flags) const;
    [[nodiscard]] sandbox::Run first_success(const Program& program,
                                             const std::vector<Dialect>& dialects) const;
    [[nodiscard]] sandbox::Run run_compiler(const Toolchain& toolchain, const sandbox::Job& job,
                                            bool decides_a_mark = true) const;

    const sandbox::Sandbox& sandbox_;
    Cache cache_;
    std::string dialect_;
};

}  // namespace trojka::languages
