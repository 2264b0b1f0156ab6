// Arranges a task's grader around a source. The source keeps its own lines, and what a compiler
// says of the grader is kept apart from what it says of the source.
#pragma once

#include <string>
#include <vector>

#include "trojka/sandbox/job.hpp"

namespace trojka::languages {

struct Program;
struct Toolchain;

struct Grader {
    /// The files, by their paths beside the source.
    sandbox::Files files{};
    /// The one that starts the program. If this is empty, the source may.
    std::string entry{};
    /// The grader knows the source by this name, as a module, a class or a unit.
    std::string module{};
    /// Both get these flags.
    std::vector<std::string> flags{};
    /// The source gets these flags, and the grader does not.
    std::vector<std::string> source_flags{};

    /// Gives the files that are compiled in this language.
    [[nodiscard]] std::vector<std::string> sources(const Toolchain& toolchain) const;
};

/// Gives a program that is about to be compiled what its compiler needs of the grader.
void lay_out_grader(Program& program);

/// Moves what a failed run says of the grader's files to the program's `grader_messages`.
void set_grader_messages_apart(Program& program, sandbox::Run& run);

/// The objects of a C or C++ grader have names that begin with this text.
inline constexpr const char* grader_object = "grader-";

}  // namespace trojka::languages
