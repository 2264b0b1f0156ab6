#include "trojka/cli/command_line.hpp"

int main(int count, char** arguments) { return trojka::cli::run_command_line(count, arguments); }
