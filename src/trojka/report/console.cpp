#include "trojka/report/console.hpp"

#include <nlohmann/json.hpp>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>

#include "trojka/document/convert.hpp"
#include "trojka/os/error.hpp"
#include "trojka/os/output_file.hpp"
#include "trojka/os/signals.hpp"
#include "trojka/report/phrases.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::report {

void print(std::string_view text) {
    os::OutputFile output("-");
    output.write(text);
    output.commit();
}

document::Terminal terminal_of_output() {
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
    return terminal;
}

void print(const document::Document& document, Language language) {
    print(document::plain_text(document, language, terminal_of_output()));
}

void print_json(const nlohmann::ordered_json& object) { print(object.dump() + "\n"); }

void print_diagnostic(const Message& line, Language language) {
    // If standard error fails, there is nowhere left to say so.
    std::ignore =
        std::fputs(("trojka: " + text::printable(line.text(language)) + "\n").c_str(), stderr);
}

int exit_code_of(Language language, const std::function<Exit()>& command) {
    Exit exit = Exit::our_fault;
    try {
        os::ignore_write_signals();
        // trojka must be able to use the files and folders that it makes.
        umask(umask(0) & (S_IRWXG | S_IRWXO));
        exit = command();
    } catch (const os::FileError& error) {
        // A reader that has seen enough, such as head, needs no word about it.
        if (error.code() != EPIPE) print_diagnostic(error.message(), language);
        exit = Exit::usage_error;
    } catch (const UsageError& error) {
        print_diagnostic(error.message(), language);
        exit = Exit::usage_error;
    } catch (const Fault& error) {
        print_diagnostic(error.message(), language);
    } catch (const std::bad_alloc&) {
        print_diagnostic(Message(phrases::no_memory), language);
    } catch (const std::exception& error) {
        print_diagnostic(Message(phrases::internal_error, message_of(error)), language);
    } catch (...) {
        print_diagnostic(Message(phrases::library_error), language);
    }
    return static_cast<int>(exit);
}

}  // namespace trojka::report
