#include "trojka/cli/command.hpp"

#include "trojka/tasks/all_tasks.hpp"

namespace trojka::cli {

std::vector<Command> all_commands() {
    std::vector<Command> commands{solve_command(),     check_command(),  validate_command(),
                                  gen_command(),       tests_command(),  judge_command(),
                                  grade_command(),     stress_command(), explain_command(),
                                  statement_command(), export_command()};
    constexpr std::string_view placeholder = "TASK";
    const std::string_view task = tasks::all_tasks().front()->facts().name;
    for (Command& command : commands) {
        std::string& example = command.example;
        for (std::size_t at = 0; (at = example.find(placeholder)) != std::string::npos;)
            example.replace(at, placeholder.size(), task);
    }
    return commands;
}

}  // namespace trojka::cli
