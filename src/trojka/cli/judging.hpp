// What `judge` and `grade` share.
#pragma once

#include <vector>

#include "trojka/cli/command.hpp"
#include "trojka/cli/status_line.hpp"
#include "trojka/judge/judge.hpp"

namespace trojka::cli {

/// The options of both, as the user gave them.
struct JudgeArguments {
    /// One more than the cores, since a sandbox spends much of its start and end waiting.
    judge::Settings settings{.jobs = detail::available_cores() + 1};
    bool no_sandbox = false;
    bool json = false;

    /// These after the command's own. The arguments must outlive them.
    std::vector<Parameter> added_to(std::vector<Parameter> parameters);
};

struct Judging {
    /// Throws Unusable if the limits allow nothing.
    Judging(const JudgeArguments& arguments, Language language);

    /// Shows the phrase, with how much is done and of how much, on a terminal.
    judge::Progress progress(const Phrase& phrase);

    judge::Settings settings;
    sandbox::Sandbox sandbox;
    judge::Compiler compiler;
    StatusLine status;
};

}  // namespace trojka::cli
