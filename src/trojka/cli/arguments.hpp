// The parameters that several commands share. Each one stores its value in a variable of the
// caller's, which must outlive the parameter.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "trojka/cli/chosen_task.hpp"
#include "trojka/cli/separate_paths.hpp"

namespace trojka::cli {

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

Parameter time_limit_parameter(std::optional<double>& seconds, std::string help);

/// The options of `solve`, `check` and `explain`, as the user gave them.
struct SolverArguments {
    tasks::Options options{fastio::fastest_engine()};
    std::optional<double> seconds{};

    /// Adds these options to a command's own parameters. This object must outlive the result.
    std::vector<Parameter> append_to(std::vector<Parameter> parameters);

    /// Makes the task under these options. Throws UsageError if one of them means nothing to it.
    [[nodiscard]] task::Task applied_to(const tasks::TaskWithOptions& task,
                                        std::function<bool(Bounds)> keep_searching) const;
};

Parameter language_parameter(Language& language);

}  // namespace trojka::cli
