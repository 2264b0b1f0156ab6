// The parameters that several commands share. Each one stores its value in a variable of the
// caller's, which must outlive the parameter.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "trojka/cli/command.hpp"
#include "trojka/formats/open_task.hpp"

namespace trojka::cli {

/// The TASK of a command: a built-in task's name, or the path of a folder or a zip. It is opened
/// when it is first used, since that depends on options that may come after it.
class ChosenTask {
public:
    /// Gives null for any other task. This is quicker than opening a built-in one.
    [[nodiscard]] const task::BuiltIn* built_in() const { return formats::built_in_named(given); }

    /// Gives an empty text for a built-in task.
    [[nodiscard]] std::string path() const { return built_in() == nullptr ? given : ""; }

    /// The language is that of the progress line, while a time limit is measured.
    const judge::RunnableTask& open(sandbox::Isolation isolation, formats::Need need,
                                    Language language = {}) const;
    const judge::RunnableTask& operator*() const {
        return open(sandbox::Isolation::bubblewrap, formats::Need::tests);
    }
    const judge::RunnableTask* operator->() const { return &**this; }

    std::string given;

private:
    mutable std::optional<sandbox::Sandbox> sandbox_;
    mutable std::optional<judge::RunnableTask> task_;
};

Parameter task_parameter(ChosenTask& task);

/// Runs `work`, and turns a fault that it finds in the input at `path` into UsageError.
void with_input_errors(const std::string& path, const std::function<void()>& work);

/// Throws UsageError, naming the option, unless the text is a whole number in the range.
std::uint64_t parse_number(const std::string& option, const std::string& text, std::uint64_t least,
                           std::uint64_t most);

/// Throws UsageError, naming the option, unless the text is a finite number from 0.
double parse_seconds(const std::string& option, const std::string& text);

/// Leaves `path` as it is when the argument is not given.
Parameter input_parameter(std::string& path, bool required);

void require_one_standard_input(const std::string& input, const std::string& output);

/// Makes a parameter for an optional file.
Parameter path_parameter(std::string names, std::string help, std::optional<std::string>& path);

Parameter seed_parameter(std::uint64_t& seed);

Parameter flag(std::string names, std::string help, bool& given);

Parameter json_flag(bool& given);

/// The options of `solve`, `check` and `explain`, as the user gave them.
struct SolverArguments {
    task::Options options{fastio::fastest_engine()};
    std::optional<double> seconds{};

    /// Adds these options to a command's own parameters. This object must outlive the result.
    std::vector<Parameter> append_to(std::vector<Parameter> parameters);

    /// Throws UsageError if one of the options means nothing to the task.
    [[nodiscard]] task::Options for_task(const ChosenTask& task,
                                         std::function<bool(Bounds)> keep_searching) const;
};

Parameter language_parameter(Language& language);

}  // namespace trojka::cli
