#pragma once

#include <memory>

#include "trojka/cli/command.hpp"
#include "trojka/sandbox/sandbox.hpp"

namespace trojka::cli {

/// The TASK of a command: a built-in task's name, or the path of a folder or a zip. A path is read
/// when the task is first used, since that depends on options that may come after it.
class ChosenTask {
public:
    /// A built-in name wins over a folder of that name. Throws UsageError if there is neither.
    void choose(const tasks::TaskList& tasks, const std::string& given);

    /// Gives an empty text for a built-in task.
    [[nodiscard]] std::string path() const { return built_in_ == nullptr ? path_ : ""; }

    /// Reads the task now, for a command that runs programs on it.
    const tasks::TaskWithOptions& open(sandbox::Isolation isolation, bool needs_time_limit,
                                       const std::string& command = "/proc/self/exe") const;

    const tasks::TaskWithOptions& operator*() const {
        return open(sandbox::Isolation::bubblewrap, false);
    }
    const tasks::TaskWithOptions* operator->() const { return &**this; }

private:
    struct Opened;

    const tasks::TaskWithOptions* built_in_ = nullptr;
    std::string path_;
    mutable std::shared_ptr<Opened> opened_;
};

/// The object must outlive the parameter.
Parameter task_parameter(const tasks::TaskList& tasks, ChosenTask& task);

}  // namespace trojka::cli
