// Parses the command line, runs the command, and turns failures into messages and exit codes.
#include "trojka/cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <sys/stat.h>

#include <new>
#include <sstream>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/printing.hpp"
#include "trojka/formats/folder.hpp"
#include "trojka/languages/compiler.hpp"
#include "trojka/os/error.hpp"
#include "trojka/os/signals.hpp"
#include "trojka/sandbox/supervisor.hpp"
#include "trojka/text/format.hpp"

namespace trojka::cli {
namespace {

void add_parameter(CLI::App& app, const Parameter& parameter) {
    if (parameter.names.starts_with('-') && parameter.value_name.empty()) {
        app.add_flag_callback(
            parameter.names, [take = parameter.take] { take({}); }, parameter.help);
    } else if (parameter.repeats) {
        app.add_option_function<std::vector<std::string>>(
               parameter.names,
               [take = parameter.take](const std::vector<std::string>& all) {
                   std::ranges::for_each(all, take);
               },
               parameter.help)
            ->type_name(parameter.value_name)
            ->allow_extra_args(false);
    } else if (parameter.value_name.find(' ') != std::string::npos) {
        app.add_option_function<std::pair<std::string, std::string>>(
               parameter.names,
               [take = parameter.take](const std::pair<std::string, std::string>& both) {
                   take(both.first);
                   take(both.second);
               },
               parameter.help)
            ->type_name(parameter.value_name);
    } else {
        app.add_option_function<std::string>(parameter.names, parameter.take, parameter.help)
            ->type_name(parameter.value_name)
            ->required(parameter.required);
    }
}

std::string usage_fault(const CLI::App& app, const std::vector<Command>& commands,
                        const std::string& cause = {}) {
    if (!app.get_subcommands().empty()) {
        return cause + " (see trojka " + app.get_subcommands()[0]->get_name() + " --help)";
    }
    const std::vector<std::string> unknown = app.remaining();
    std::string fault = unknown.empty() ? "name a command" : "there is no command " + unknown[0];
    const char* separator = "; the commands are ";
    for (const Command& command : commands) fault += std::exchange(separator, ", ") + command.name;
    return fault + " (see trojka --help)";
}

Exit run(int count, const char* const* arguments, const std::vector<Command>& commands) {
    CLI::App app("Judges programs on any olympiad task, and solves three from COCI.", "trojka");
    // CLI11's own version flag throws, and a static program's first exception takes 3 ms.
    bool version = false;
    add_parameter(app, flag("--version", "Print the version and exit", version));
    app.require_subcommand(0, 1);
    Language language = Language::english;
    add_parameter(app, language_parameter(language));

    for (const Command& command : commands) {
        CLI::App* const parser = app.add_subcommand(command.name, command.summary);
        parser->footer("Example:\n  " + command.example);
        // Declaring only the chosen command's parameters keeps start-up short.
        parser->preparse_callback([parser, &command, &language](std::size_t) {
            for (const Parameter& parameter : command.parameters) add_parameter(*parser, parameter);
            add_parameter(*parser, language_parameter(language));
        });
    }

    app.footer("Example:\n  " + commands.front().example + "\n\nEach command has its own --help.");

    try {
        app.parse(count, arguments);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text);
        print(text.str());
        return Exit::done;
    } catch (const CLI::ParseError& error) {
        throw UsageError(usage_fault(app, commands, error.what()));
    }
    if (version) {
        print("trojka " TROJKA_VERSION "\n");
        return Exit::done;
    }
    if (app.get_subcommands().empty()) throw UsageError(usage_fault(app, commands));
    const std::string chosen = app.get_subcommands().front()->get_name();
    return std::ranges::find(commands, chosen, &Command::name)->run(language);
}

/// An error may come before the parser has reached --lang, so the language is looked for first.
Language language_among(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) line += word + "=";
    return text::lower_case(line).find("=--lang=el=") == std::string::npos ? Language::english
                                                                           : Language::greek;
}

Exit run_and_report(int count, const char* const* arguments, const tasks::TaskList& tasks,
                    const CommandMaker& make_commands) {
    const Language language = language_among({arguments, arguments + count});
    try {
        os::ignore_write_signals();
        // trojka must be able to use the files and folders that it makes.
        umask(umask(0) & (S_IRWXG | S_IRWXO));
        return run(count, arguments, make_commands(tasks));
    } catch (const DoesNotCompile& error) {
        std::istringstream lines(error.what());
        for (std::string line; std::getline(lines, line);) print_diagnostic(line);
        return Exit::usage_error;
    } catch (const os::FileError& error) {
        // A reader that has seen enough, such as head, needs no word about it.
        if (error.code() != EPIPE) print_diagnostic(error.message().text(language));
        return Exit::usage_error;
    } catch (const UsageError& error) {
        print_diagnostic(error.message().text(language));
        return Exit::usage_error;
    } catch (const Fault& error) {
        print_diagnostic(error.message().text(language));
    } catch (const std::bad_alloc&) {
        print_diagnostic(
            "there is not enough memory for this work. Free some, or lift any limit on it (ulimit "
            "-v)");
    } catch (const std::exception& error) {
        print_diagnostic(std::string("internal error, please report it: ") + error.what());
    } catch (...) {
        print_diagnostic("internal error in a library, please report it");
    }
    return Exit::our_fault;
}

}  // namespace

int run_command_line(int count, const char* const* arguments, const tasks::TaskList& tasks,
                     const CommandMaker& make_commands) {
    if (sandbox::is_supervisor(count, arguments)) sandbox::run_supervisor();
    return static_cast<int>(run_and_report(count, arguments, tasks, make_commands));
}

}  // namespace trojka::cli
