// A task's programs as sources that another judge can build on their own.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "trojka/formats/export.hpp"

namespace trojka::formats {

/// A program of one file that is known to build.
struct OneFile {
    /// This is ".cpp" or ".py".
    std::string extension;
    std::string text;
    /// DMOJ's name for the language.
    std::string executor = "CPP17";
    /// This is set only if a static executable was asked for.
    std::string executable{};
};

bool is_in_c(const std::string& path);

/// Gives a program's files by their names. One in C or C++ becomes one file with its headers.
Entries sources_of(const task::Task& task, const task::Program& program);

/// Compiles a bundled source if it is to be an executable, or has other people's code. Throws
/// UsageError if that code does not compile there.
OneFile built(const judge::RunnableTask& task, const std::string& source, bool as_executable);

/// Encloses a program of one Python file in own_program.py, which ends by making this call. The
/// call names the program SOURCE. Throws UsageError for any other program.
OneFile enclosed_python(const task::Task& task, const task::Program& program,
                        const std::string& call);

/// Gives the files of each of the task's validators. For Kattis they exit with 42 or 43, and one
/// that cannot be made to is left out.
std::vector<Entries> validators_of(const judge::RunnableTask& task, bool is_for_kattis);

/// Gives the arguments for the validators of a test, or nothing if they differ in that.
std::optional<std::vector<std::string>> validator_arguments(const task::Task& task,
                                                            const task::Test& test);

/// Gives the right solution, as "solution" with its extension. There may be none.
Entries solution_of(const task::Task& task);

struct Submission {
    const task::Example* example;
    /// The paths differ from those of every other submission.
    Entries files;
};

std::vector<Submission> submissions_of(const task::Task& task);

}  // namespace trojka::formats
