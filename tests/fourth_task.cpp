// The trojka command with a fourth task, which is made at run time and has only facts, tests and a
// checker. The task is to add two numbers.
#include <sstream>

#include "trojka/cli/command_line.hpp"
#include "trojka/tasks/all_tasks.hpp"

namespace trojka {
namespace {

task::Test sum_of(long first, long second) {
    return {std::to_string(first) + "+" + std::to_string(second),
            [=] { return std::to_string(first) + " " + std::to_string(second) + "\n"; },
            [sum = first + second] { return std::to_string(sum); }};
}

task::Suite suite() {
    return {{}, {{sum_of(1, 2), sum_of(5, 5)}, {sum_of(2'000'000'000, 2'000'000'000)}}};
}

/// Two outputs make the checker fail, each in its own way.
Verdict check(portable::Source& /*input*/, portable::Source& output, const task::Text& answer) {
    std::string word;
    std::istringstream(std::string(output.next_block().text)) >> word;
    if (word == "crash") throw task::TaskFault("it crashed");
    if (word == "overflow") return {Outcome::accepted, Score(2, 1), {}};
    return word == answer() ? portable::accepted(Message(std::string("the sum is right")))
                            : portable::wrong(Message("the sum is " + answer()));
}

}  // namespace
}  // namespace trojka

int main(int count, char** arguments) {
    using namespace trojka;
    const task::Facts facts{
        .name = "sums", .title = "Sums", .subtasks = {{30}, {70}}, .seconds = 1, .memory_mib = 64};
    tasks::TaskList tasks = tasks::all_tasks();
    tasks.push_back({{facts, task::Lazy<task::Suite>(suite), check}});
    return cli::run_command_line(count, arguments, tasks);
}
