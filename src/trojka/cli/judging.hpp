// The options of the commands that run programs.
#pragma once

#include <vector>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/progress.hpp"
#include "trojka/judge/test_runner.hpp"
#include "trojka/os/parallel.hpp"
#include "trojka/submission/result.hpp"

namespace trojka::cli {

/// The options of those commands, as the user gave them.
struct JudgeArguments {
    /// The default is one job more than the cores, since a sandbox waits as it starts and ends.
    judge::Settings settings{.jobs = os::available_cores() + 1};
    bool no_sandbox = false;
    bool no_diagnosis = false;
    bool json = false;
    std::optional<std::string> html{};

    /// Adds the options that say how a program is compiled and run.
    std::vector<Parameter> append_conditions_to(std::vector<Parameter> parameters);

    /// Adds all these options to a command's own parameters. This object must outlive the result.
    std::vector<Parameter> append_to(std::vector<Parameter> parameters);

    [[nodiscard]] sandbox::Isolation isolation() const {
        return no_sandbox ? sandbox::Isolation::none : sandbox::Isolation::bubblewrap;
    }

    /// Reads a task as these options ask.
    const judge::RunnableTask& open(const ChosenTask& task, Language language) const;

    /// The commands that give marks take this option too.
    Parameter all_tests_parameter();
    /// The commands that look at one program take this option too.
    Parameter no_diagnosis_parameter();
};

/// Prints what `judge` or `stress` found, in two parts, since the notes may take seconds.
class Findings {
public:
    /// `prints` is false if standard output is taken for a file.
    Findings(const JudgeArguments& arguments, bool prints, Language language)
        : arguments_(arguments), prints_(prints), language_(language) {}

    /// Prints a part that is ready before the notes. A failure to print is thrown by `finish`, so
    /// that the command can still write its files.
    void begin(const document::Document& document, bool has_failed);

    /// Prints the notes and the next step, or else all of the JSON.
    void finish(const submission::Result& result, const nlohmann::ordered_json& json,
                const document::Document& next_step);

private:
    const JudgeArguments& arguments_;
    bool prints_;
    bool has_begun_ = false;
    Language language_;
    std::optional<StatusLine> diagnosing_;
    std::exception_ptr failure_;
};

/// The option may be given several times.
Parameter tasks_parameter(std::string help, std::vector<std::string>& tasks);

Parameter program_parameter(std::string& path);

/// Quotes the text if need be, so that a shell takes it as one word and as nothing else.
std::string shell_word(const std::string& text);

/// Gives the command that stresses the program under the same limits, for a user to paste.
std::string stress_line(const task::Task& task, const std::string& program,
                        const JudgeArguments& arguments, Language language);

}  // namespace trojka::cli
