#include "trojka/cli/chosen_task.hpp"

#include <filesystem>

#include "trojka/formats/open_task.hpp"
#include "trojka/text/format.hpp"

namespace trojka::cli {
namespace {

std::string task_names(const tasks::TaskList& tasks) {
    return text::list_names(tasks, [](const task::Task& task) { return task.facts.name; });
}

}  // namespace

struct ChosenTask::Opened {
    Opened(const std::string& path, sandbox::Isolation isolation, bool needs_time_limit,
           const std::string& command)
        : sandbox(command, isolation),
          workshop{sandbox, languages::Cache::of_user()},
          task{formats::open_task(workshop, path, needs_time_limit)} {}

    sandbox::Sandbox sandbox;
    formats::Workshop workshop;
    tasks::TaskWithOptions task;
};

void ChosenTask::choose(const tasks::TaskList& tasks, const std::string& given) {
    const std::string name = text::lower_case(given);
    for (const tasks::TaskWithOptions& task : tasks) {
        if (name == task.facts.name || std::ranges::count(task.facts.other_names, name) > 0)
            built_in_ = &task;
    }
    path_ = given;
    if (std::error_code ignored; built_in_ != nullptr || std::filesystem::exists(given, ignored))
        return;
    throw UsageError("there is no task \"" + given + "\"; the tasks are " + task_names(tasks) +
                     ", or the path of a folder or a zip");
}

const tasks::TaskWithOptions& ChosenTask::open(sandbox::Isolation isolation, bool needs_time_limit,
                                               const std::string& command) const {
    if (built_in_ != nullptr) return *built_in_;
    if (!opened_) opened_ = std::make_shared<Opened>(path_, isolation, needs_time_limit, command);
    return opened_->task;
}

Parameter task_parameter(const tasks::TaskList& tasks, ChosenTask& task) {
    return {"TASK", "", "A task's folder or zip, or one of " + task_names(tasks),
            [&](const std::string& given) { task.choose(tasks, given); }, true};
}

}  // namespace trojka::cli
