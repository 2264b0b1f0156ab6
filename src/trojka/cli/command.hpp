// A command describes its parameters as data. Only command_line.cpp gives them to CLI11, because
// that library is slow to compile.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "trojka/os/error.hpp"
#include "trojka/tasks/options.hpp"

namespace trojka::cli {

enum class Exit { done = 0, rejected = 1, usage_error = 2, our_fault = 3, unproved = 4 };

/// A program that cannot be tried. The compiler's messages are printable lines.
struct DoesNotCompile : std::runtime_error {
    using std::runtime_error::runtime_error;
};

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
std::vector<Command> all_commands(const tasks::TaskList& tasks);

Command solve_command(const tasks::TaskList& tasks);
Command check_command(const tasks::TaskList& tasks);
Command validate_command(const tasks::TaskList& tasks);
Command gen_command(const tasks::TaskList& tasks);
Command tests_command(const tasks::TaskList& tasks);
Command judge_command(const tasks::TaskList& tasks);
Command grade_command(const tasks::TaskList& tasks);
Command stress_command(const tasks::TaskList& tasks);
Command explain_command(const tasks::TaskList& tasks);
Command info_command(const tasks::TaskList& tasks);
Command selftest_command(const tasks::TaskList& tasks);
Command statement_command(const tasks::TaskList& tasks);
Command export_command(const tasks::TaskList& tasks);

}  // namespace trojka::cli
