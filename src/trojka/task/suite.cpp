#include "trojka/task/suite.hpp"

#include <utility>

namespace trojka::task {

Test::Test(std::string name, std::string_view input, std::string_view answer)
    : name_(std::move(name)), answer_(answer), input_(input) {}

Test::Test(const Task& task, std::string name, GeneratorCall call)
    : task_(&task), name_(std::move(name)), call_(call) {}

const std::string& Test::input() const {
    if (task_ == nullptr) return input_;
    std::call_once(generated_, [this] {
        portable::StringSink sink;
        task_->generate(call_, sink, fastio::fastest_engine());
        input_ = std::move(sink).text();
        input_.shrink_to_fit();
    });
    return input_;
}

std::string Test::answer() const {
    if (task_ == nullptr) return std::string(answer_);
    portable::TextSource source(input());
    portable::StringSink sink;
    task_->solve(source, sink, {});
    return std::move(sink).text();
}

Suite::Suite(const Task& of_task) : task(of_task) {
    const Files files = task.files();
    for (int number = 1; files.contains("samples/" + std::to_string(number) + ".in"); ++number) {
        const std::string stem = "samples/" + std::to_string(number);
        samples.emplace_back(std::to_string(number), files.at(stem + ".in"),
                             files.at(stem + ".out"));
    }
    const std::vector<std::vector<GeneratorCall>> plan = task.plan();
    subtasks = std::vector<std::deque<Test>>(plan.size());
    for (std::size_t subtask = 0; subtask < plan.size(); ++subtask) {
        for (const GeneratorCall& call : plan[subtask]) {
            const std::size_t number = subtasks[subtask].size() + 1;
            const std::string name = (number < 10 ? "0" : "") + std::to_string(number) + "-" +
                                     std::string(call.shape) + "-" + std::to_string(call.size);
            subtasks[subtask].emplace_back(task, name, call);
        }
    }
}

}  // namespace trojka::task
