// The options that `solve`, `check` and `explain` pass to a built-in task.
#pragma once

#include "trojka/fastio/engine.hpp"
#include "trojka/portable/bounds.hpp"
#include "trojka/task/task.hpp"

namespace trojka::tasks {

struct Options {
    fastio::Engine engine;
    /// Whether to find the best answer there is, where the statement accepts less.
    bool minimal = false;
    SearchLimits limits{};
    /// Whether `solve` also says why its answer cannot be bettered.
    bool certify = false;
};

/// A task under its default options, with a way to choose others.
struct TaskWithOptions : task::Task {
    /// Makes the same task under other options. It is empty if the task takes none.
    std::function<task::Task(const Options&)> with{};
    /// Whether Options::minimal means anything to the task.
    bool has_minimal = false;
    /// Whether Options::limits and Options::certify mean anything to the task.
    bool has_search = false;
};

using TaskList = std::vector<TaskWithOptions>;

}  // namespace trojka::tasks
