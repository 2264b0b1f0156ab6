#include "trojka/cli/command.hpp"

#include "trojka/cli/serve.hpp"

namespace trojka::cli {

std::vector<Command> all_commands(const tasks::TaskList& tasks) {
    std::vector<Command> commands{solve_command(tasks),     check_command(tasks),
                                  validate_command(tasks),  gen_command(tasks),
                                  tests_command(tasks),     judge_command(tasks),
                                  grade_command(tasks),     serve_command(tasks, start_server),
                                  stress_command(tasks),    explain_command(tasks),
                                  info_command(tasks),      selftest_command(tasks),
                                  statement_command(tasks), export_command(tasks)};
    constexpr std::string_view placeholder = "TASK";
    const std::string_view task = tasks.front().facts.name;
    for (Command& command : commands) {
        std::string& example = command.example;
        for (std::size_t at = 0; (at = example.find(placeholder)) != std::string::npos;)
            example.replace(at, placeholder.size(), task);
    }
    return commands;
}

}  // namespace trojka::cli
