// The options and the setup that `judge`, `grade` and `stress` share.
#pragma once

#include <vector>

#include "trojka/cli/chosen_task.hpp"
#include "trojka/cli/status_line.hpp"
#include "trojka/diagnose/diagnose.hpp"
#include "trojka/judge/judge.hpp"
#include "trojka/os/parallel.hpp"
#include "trojka/report/html.hpp"

namespace trojka::cli {

/// The options of those commands, as the user gave them.
struct JudgeArguments {
    /// The default is one job more than the cores, since a sandbox waits as it starts and ends.
    judge::Settings settings{.jobs = os::available_cores() + 1};
    std::string standard{};
    bool no_sandbox = false;
    bool no_diagnosis = false;
    bool json = false;
    std::optional<std::string> html{};
    /// The trojka command that supervises each program.
    std::string command = "/proc/self/exe";

    /// Adds the options that say how a program is compiled and run.
    std::vector<Parameter> append_conditions_to(std::vector<Parameter> parameters);

    /// Adds all these options to a command's own parameters. This object must outlive the result.
    std::vector<Parameter> append_to(std::vector<Parameter> parameters);

    /// Reads a task as these options ask.
    const tasks::TaskWithOptions& open(const ChosenTask& task) const;

    /// The commands that give marks take this option too.
    Parameter all_tests_parameter();
    /// The commands that look at one program take this option too.
    Parameter no_diagnosis_parameter();
};

struct Judging {
    /// Throws UsageError if the time limit is out of range.
    Judging(const JudgeArguments& arguments, Language chosen);

    /// Gives a function that shows the phrase on a terminal, with the count done and the total.
    judge::Progress progress(const Phrase& phrase);

    /// Builds the program, and makes the task's tests meanwhile.
    [[nodiscard]] languages::Program build(const task::Task& task, const std::string& path) const;

    /// Looks for why the program lost points, unless the user declined that.
    [[nodiscard]] report::Diagnosed diagnosed(const task::Task& task,
                                              const languages::Program& program,
                                              const diagnose::SmallestFailures& failures) const;

    bool diagnoses;
    Language language;
    judge::Settings settings;
    sandbox::Sandbox sandbox;
    languages::Compiler compiler;
    StatusLine status;
};

Parameter program_parameter(std::string& path);

/// Quotes the text if need be, so that a shell takes it as one word and as nothing else.
std::string shell_word(const std::string& text);

/// Gives the command that stresses the program under the same limits, for a user to paste.
std::string stress_line(const task::Task& task, const std::string& program,
                        const JudgeArguments& arguments, Language language);

}  // namespace trojka::cli
