#include <filesystem>
#include <memory>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/optional_output.hpp"
#include "trojka/os/error.hpp"
#include "trojka/task/task.hpp"

namespace trojka::cli {
namespace {

namespace fs = std::filesystem;

struct TestsCall {
    ChosenTask task;
    fs::path folder;
};

void write_tests(const fs::path& folder, const std::vector<task::Test>& tests) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw os::FileError(os::Use::writing, folder, error.value());
    for (const task::Test& test : tests) {
        OptionalOutput(folder / (test.name + ".in")).write(test.input());
        OptionalOutput(folder / (test.name + ".out")).write(test.answer());
    }
}

Exit write_suite(const TestsCall& call) {
    const task::Suite& suite = call.task->suite();
    for (std::size_t group = 0; group <= suite.subtasks.size(); ++group) {
        const fs::path folder = call.folder / (group == 0 ? "samples" : std::to_string(group));
        for (const task::Test& test : suite.group(group))
            require_separate({call.task.path()}, {call.folder, folder / (test.name + ".in"),
                                                  folder / (test.name + ".out")});
    }
    write_tests(call.folder / "samples", suite.samples);
    for (std::size_t index = 0; index < suite.subtasks.size(); ++index) {
        write_tests(call.folder / std::to_string(index + 1), suite.subtasks[index]);
    }
    return Exit::done;
}

}  // namespace

Command tests_command(const tasks::TaskList& tasks) {
    const auto call = std::make_shared<TestsCall>();
    return {"tests",
            "Write the test suite, with a folder for each subtask",
            "trojka tests TASK -o my-tests",
            {task_parameter(tasks, call->task),
             {"-o,--output", "DIR", "The folder to write in",
              [call](const std::string& path) { call->folder = path; }, true}},
            [call](Language) { return write_suite(*call); }};
}

}  // namespace trojka::cli
