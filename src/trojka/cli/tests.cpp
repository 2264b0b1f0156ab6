#include <filesystem>
#include <memory>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/outputs.hpp"
#include "trojka/os/error.hpp"
#include "trojka/task/task.hpp"

namespace trojka::cli {
namespace {

namespace fs = std::filesystem;

struct TestsCall {
    ChosenTask task;
    fs::path folder;
};

Exit write_suite(const TestsCall& call) {
    const judge::RunnableTask& task = *call.task;
    const auto folder_of = [&](std::size_t subtask) {
        return call.folder / (subtask == 0 ? "samples" : std::to_string(subtask));
    };
    for (std::size_t subtask = 0; subtask <= task.subtasks.size(); ++subtask) {
        for (const task::Test& test : task.tests_of(subtask))
            require_separate({task.facts.path},
                             {call.folder, folder_of(subtask) / (test.name + ".in"),
                              folder_of(subtask) / (test.name + ".out")});
    }
    for (std::size_t subtask = 0; subtask <= task.subtasks.size(); ++subtask) {
        make_folder(folder_of(subtask));
        for (const task::Test& test : task.tests_of(subtask)) {
            OptionalOutput(folder_of(subtask) / (test.name + ".in")).write(task.input(test));
            OptionalOutput(folder_of(subtask) / (test.name + ".out")).write(task.answer(test));
        }
    }
    return Exit::done;
}

}  // namespace

Command tests_command() {
    const auto call = std::make_shared<TestsCall>();
    return {"tests",
            "Write the test suite, with a folder for each subtask",
            "trojka tests TASK -o my-tests",
            {task_parameter(call->task),
             {"-o,--output", "DIR", "The folder to write in",
              [call](const std::string& path) { call->folder = path; }, true}},
            [call](Language) { return write_suite(*call); }};
}

}  // namespace trojka::cli
