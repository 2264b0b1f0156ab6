#include "trojka/cli/command.hpp"

int main(int count, char** arguments) { return trojka::cli::run_command_line(count, arguments); }
