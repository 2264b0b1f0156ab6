// Parses the command line, runs the command, and turns failures into messages and exit codes.
#include <CLI/CLI.hpp>

#include <new>
#include <sstream>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/command.hpp"
#include "trojka/cli/phrases.hpp"
#include "trojka/sandbox/supervisor.hpp"
#include "trojka/tasks/all_tasks.hpp"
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

/// CLI11 words its errors only in English, so each is worded again from its kind.
Message parse_fault(const CLI::App& command, const CLI::ParseError& error) {
    if (dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr)
        return Message(phrases::unexpected,
                       text::list_names(command.get_parent()->remaining(true)));
    const std::string words = error.what();
    const std::string name = words.substr(0, words.find_first_of(": "));
    if (dynamic_cast<const CLI::RequiredError*>(&error) != nullptr)
        return Message(phrases::required, name);
    return name.starts_with('-') ? Message(phrases::once_with_value, name)
                                 : Message(phrases::unparsed, words);
}

[[noreturn]] void refuse_command(const CLI::App& app, const std::vector<Command>& commands) {
    const std::vector<std::string> unknown = app.remaining();
    throw UsageError(phrases::the_commands,
                     unknown.empty() ? Message(phrases::name_a_command)
                                     : Message(phrases::no_command, unknown[0]),
                     text::list_names(commands, &Command::name));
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
        if (app.get_subcommands().empty()) refuse_command(app, commands);
        const CLI::App& command = *app.get_subcommands()[0];
        throw UsageError(phrases::see_help, parse_fault(command, error), command.get_name());
    }
    if (version) {
        print("trojka " TROJKA_VERSION "\n");
        return Exit::done;
    }
    if (app.get_subcommands().empty()) refuse_command(app, commands);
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

}  // namespace

std::vector<Command> all_commands() {
    std::vector<Command> commands{solve_command(),     check_command(),  validate_command(),
                                  gen_command(),       tests_command(),  judge_command(),
                                  grade_command(),     serve_command(),  stress_command(),
                                  explain_command(),   info_command(),   selftest_command(),
                                  statement_command(), export_command(), new_command()};
    constexpr std::string_view placeholder = "TASK";
    for (Command& command : commands) {
        std::string& example = command.example;
        for (std::size_t at = 0; (at = example.find(placeholder)) != std::string::npos;)
            example.replace(at, placeholder.size(), tasks::all_tasks().front().facts.name);
    }
    return commands;
}

int run_command_line(int count, const char* const* arguments) {
    if (sandbox::is_supervisor(count, arguments)) sandbox::run_supervisor();
    return report::exit_code_of(language_among({arguments, arguments + count}),
                                [&] { return run(count, arguments, all_commands()); });
}

}  // namespace trojka::cli
