// Writes the manual page: its template, with the commands described from the same data as --help.
#include <iostream>
#include <stdexcept>

#include "trojka/cli/command.hpp"
#include "trojka/os/input_file.hpp"
#include "trojka/os/output_file.hpp"

namespace {

using trojka::cli::Command;
using trojka::cli::Parameter;

/// A plain hyphen would be typeset as a dash, which cannot be pasted into a shell.
std::string escaped(std::string_view text) {
    std::string result;
    for (const char byte : text) {
        if (byte == '-' || byte == '\\') result += '\\';
        result += byte;
    }
    return result;
}

std::string section(const Command& command) {
    std::string usage = "trojka " + command.name;
    std::string entries;
    for (const Parameter& parameter : command.parameters) {
        const std::string value = parameter.value_name.empty() ? "" : " " + parameter.value_name;
        if (parameter.required) {
            usage += " " + parameter.names.substr(0, parameter.names.find(',')) + value;
        } else if (!parameter.names.starts_with('-')) {
            usage += " [" + parameter.names + "]";
        }
        entries += ".TP\n\\fB" + escaped(parameter.names) + "\\fI" + value + "\\fR\n" +
                   escaped(parameter.help) + ".\n";
    }
    return ".SS " + escaped(usage) + "\n" + escaped(command.summary) + ".\n" + entries +
           ".PP\nExample:\n.B " + escaped(command.example) + "\n";
}

void write_page(const std::string& template_path, const std::string& path) {
    std::string sections;
    for (const Command& command : trojka::cli::all_commands()) sections += section(command);
    std::string page = trojka::os::read_file(template_path);
    const auto fill = [&](std::string_view mark, const std::string& text) {
        page.replace(page.find(mark), mark.size(), text);
    };
    fill("@VERSION@", TROJKA_VERSION);
    fill("@COMMANDS@\n", sections);
    trojka::os::replace_file(path, page);
}

}  // namespace

int main(int count, char** arguments) try {
    if (count != 3) throw std::invalid_argument("usage: trojka_manual TEMPLATE PAGE");
    write_page(arguments[1], arguments[2]);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
