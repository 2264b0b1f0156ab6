#include "trojka/cli/command_line.hpp"
#include "trojka/serve/serve.hpp"
#include "trojka/tasks/all_tasks.hpp"

int main(int count, char** arguments) {
    using namespace trojka;
    return cli::run_command_line(count, arguments, tasks::all_tasks(),
                                 [](const tasks::TaskList& tasks) {
                                     return std::vector{cli::serve_command(tasks, serve::serve)};
                                 });
}
