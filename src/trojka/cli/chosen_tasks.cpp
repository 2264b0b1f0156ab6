#include "trojka/cli/chosen_tasks.hpp"

#include "trojka/cli/phrases.hpp"
#include "trojka/cli/printing.hpp"
#include "trojka/report/phrases.hpp"

namespace trojka::cli {
namespace {

bool has_name(const classroom::Tasks& tasks, const std::string& name) {
    return std::ranges::any_of(tasks,
                               [&](const task::Task* task) { return task->facts.name == name; });
}

}  // namespace

Parameter ChosenTasks::parameter(std::string help) {
    return {"--task",
            "TASK",
            std::move(help),
            [this](const std::string& given) { chosen_.emplace_back().choose(built_in_, given); },
            false,
            true};
}

Paths ChosenTasks::paths() const {
    Paths paths;
    for (const ChosenTask& chosen : chosen_) paths.emplace_back(chosen.path());
    return paths;
}

classroom::Tasks ChosenTasks::open(const JudgeArguments& arguments, Language language) const {
    classroom::Tasks tasks;
    for (const ChosenTask& chosen : chosen_) {
        const task::Task& task = arguments.open(chosen);
        const task::Facts& facts = task.facts;
        if (has_name(tasks, facts.name))
            throw UsageError("two tasks are named " + facts.name +
                             ", so students' files could not tell them apart. Give one another "
                             "name in its trojka.yaml");
        tasks.push_back(&task);
        if (const Message assumed = judge::assumptions(facts, arguments.settings); !assumed.empty())
            print_diagnostic(
                Message(phrases::of_task, facts.name, Message(report::phrases::assumed, assumed))
                    .text(language));
    }
    return tasks.empty() ? with_built_in({}) : tasks;
}

classroom::Tasks ChosenTasks::with_built_in(classroom::Tasks tasks) const {
    for (const task::Task& task : built_in_) {
        if (!has_name(tasks, task.facts.name)) tasks.push_back(&task);
    }
    return tasks;
}

}  // namespace trojka::cli
