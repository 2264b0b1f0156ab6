#include "trojka/cli/printing.hpp"

#include <nlohmann/json.hpp>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>
#include <exception>
#include <tuple>

#include "trojka/document/terminal.hpp"
#include "trojka/os/input_file.hpp"
#include "trojka/os/output_file.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::cli {

void print(std::string_view text) {
    os::OutputFile output("-");
    output.write(text);
    output.commit();
}

void print(const document::Document& document, Language language) {
    constexpr std::size_t usual_columns = 80;
    constexpr std::size_t widest_to_read = 100;
    document::Terminal terminal;
    if (winsize size{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0) {
        const auto variable = [](const char* name) {
            const char* const value = std::getenv(name);
            return std::string_view(value == nullptr ? "" : value);
        };
        terminal = {
            size.ws_col == 0 ? usual_columns : std::min<std::size_t>(size.ws_col, widest_to_read),
            variable("NO_COLOR").empty() && variable("TERM") != "dumb"};
    }
    print(document::plain_text(document, language, terminal));
}

void print_json(const nlohmann::ordered_json& object) { print(object.dump() + "\n"); }

void print_diagnostic(std::string_view line) {
    // If standard error fails, there is nowhere left to say so.
    std::ignore = std::fputs(("trojka: " + text::printable(line) + "\n").c_str(), stderr);
}

void with_input_errors(const std::string& path, Language language,
                       const std::function<void()>& work) {
    try {
        work();
    } catch (const InputError& error) {
        throw UsageError(os::input_name(path) + ": " + error.message().text(language));
    }
}

void try_each(const std::vector<std::function<void()>>& steps) {
    std::exception_ptr failure;
    for (const auto& step : steps) {
        try {
            step();
        } catch (const std::exception&) {
            failure = std::current_exception();
        }
    }
    if (failure) std::rethrow_exception(failure);
}

}  // namespace trojka::cli
