// What `judge`, `grade` and `stress` share.
#pragma once

#include <vector>

#include "trojka/cli/command.hpp"
#include "trojka/cli/status_line.hpp"
#include "trojka/judge/judge.hpp"
#include "trojka/os/parallel.hpp"

namespace trojka::cli {

/// The options of all three, as the user gave them.
struct JudgeArguments {
    /// One more than the cores, since a sandbox spends much of its start and end waiting.
    judge::Settings settings{.jobs = os::available_cores() + 1};
    bool no_sandbox = false;
    bool json = false;
    std::optional<std::string> html{};

    /// These after the command's own. The arguments must outlive them.
    std::vector<Parameter> append_to(std::vector<Parameter> parameters);

    /// The same, with the options of the commands that give marks.
    std::vector<Parameter> append_with_marking_to(std::vector<Parameter> parameters);
};

struct Judging {
    /// Throws UsageError if the limits allow nothing.
    Judging(const JudgeArguments& arguments, Language language);

    /// Shows the phrase, with how much is done and of how much, on a terminal.
    judge::Progress progress(const Phrase& phrase);

    judge::Settings settings;
    sandbox::Sandbox sandbox;
    languages::Compiler compiler;
    StatusLine status;
};

Parameter program_parameter(std::string& path);

/// Quoted, if need be, so that a shell takes it as one word and as nothing else.
std::string shell_word(const std::string& text);

/// The command that stresses the program under the same limits, for a user to paste.
std::string stress_line(const task::Task& task, const std::string& program,
                        const JudgeArguments& arguments, Language language);

}  // namespace trojka::cli
