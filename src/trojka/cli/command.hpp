// A command describes its parameters as data. Only command_line.cpp gives them to CLI11, because
// that library is slow to compile.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "trojka/os/error.hpp"
#include "trojka/report/console.hpp"

namespace trojka::cli {

using report::Exit;
using report::print;
using report::print_diagnostic;
using report::print_json;

struct Parameter {
    /// The name of a positional argument, such as "IN", or an option's names, such as
    /// "-o,--output".
    std::string names;
    /// The help's name for an option's value. A flag or a positional argument has none. Two
    /// words stand for two values, which are taken in turn.
    std::string value_name;
    std::string help;
    /// Receives the text that the user gave, and throws UsageError if that cannot be used.
    std::function<void(const std::string&)> take;
    bool required = false;
    /// Whether an option may be given several times.
    bool repeats = false;
};

struct Command {
    std::string name;
    std::string summary;
    /// The word TASK in the example stands for the name of a task.
    std::string example;
    std::vector<Parameter> parameters;
    std::function<Exit(Language)> run;
};

/// Gives every command, with a real task's name in its example.
std::vector<Command> all_commands();

/// Does the whole work of `main`, and returns the exit code.
int run_command_line(int count, const char* const* arguments);

Command solve_command();
Command check_command();
Command validate_command();
Command gen_command();
Command tests_command();
Command judge_command();
Command grade_command();
Command serve_command();
Command stress_command();
Command explain_command();
Command info_command();
Command selftest_command();
Command new_command();
Command statement_command();
Command export_command();

}  // namespace trojka::cli
