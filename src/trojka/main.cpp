#include "trojka/cli/command_line.hpp"
#include "trojka/tasks/all_tasks.hpp"

int main(int count, char** arguments) {
    return trojka::cli::run_command_line(count, arguments, trojka::tasks::all_tasks());
}
