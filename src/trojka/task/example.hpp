#pragma once

#include "trojka/task/scoring.hpp"

namespace trojka::task {

/// What became of an example solution.
struct Trial {
    enum class Ending { judged, compile_error, task_fault };

    Ending ending = Ending::judged;
    /// These are filled in only if the solution was judged.
    Marks marks{};
    Points points{};
};

/// A solution that comes with a task, and what the task declares of it.
struct Example {
    /// The path in the task's folder, whose extension tells the language.
    std::string path;
    /// This is empty if trojka cannot run the solution.
    Text source;
    /// The declaration in the task's own words, such as "wrong_answer". It is empty if there is
    /// none.
    std::string declared{};
    std::function<bool(const Trial&)> holds{};
    /// Whether it declares full marks, so that its outputs can serve as answers.
    bool is_right = false;
    /// These limits replace the task's, if they are given.
    std::optional<double> seconds{};
    std::optional<std::uint64_t> memory_mib{};
};

}  // namespace trojka::task
