#pragma once

#include "trojka/classroom/names.hpp"
#include "trojka/cli/judging.hpp"
#include "trojka/cli/separate_paths.hpp"

namespace trojka::cli {

/// The tasks of a class: those given with --task, or else the built-in ones.
class ChosenTasks {
public:
    explicit ChosenTasks(const tasks::TaskList& built_in) : built_in_(built_in) {}

    /// This object must outlive the parameter.
    Parameter parameter(std::string help);

    [[nodiscard]] Paths paths() const;

    /// Reads the tasks, and prints what their scores assume. Throws UsageError if two share a name.
    [[nodiscard]] classroom::Tasks open(const JudgeArguments& arguments, Language language) const;

    /// Adds each built-in task whose name is not among these.
    [[nodiscard]] classroom::Tasks with_built_in(classroom::Tasks tasks) const;

private:
    const tasks::TaskList& built_in_;
    std::vector<ChosenTask> chosen_;
};

}  // namespace trojka::cli
