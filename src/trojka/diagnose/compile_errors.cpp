#include <array>

#include "trojka/diagnose/causes.hpp"
#include "trojka/diagnose/phrases.hpp"

namespace trojka::diagnose {
namespace {

constexpr auto error_rules = std::to_array<Rule>({
    {R"(error: ((conio|windows|Windows|dos|process|graphics|intrin|stdafx|pch|tchar)\.h): No such)",
     Kind::portability, &phrases::windows_only},
    {"Can't find unit (wincrt|windows|graph|WinCrt|Windows|Graph) ", Kind::portability,
     &phrases::windows_only},
    {"error: '(__int64|scanf_s|printf_s|gets_s|getch|clrscr|itoa|strrev|Sleep)' (was not|does not)",
     Kind::portability, &phrases::windows_only},
    {R"(undefined reference to .(scanf_s|printf_s|gets_s|getch|clrscr|itoa|strrev|Sleep).$)",
     Kind::portability, &phrases::windows_only},
    {R"(error: (iostream|fstream|iomanip)\.h: No such)", Kind::portability, &phrases::old_header},
    {"error: '::main' must return", Kind::portability, &phrases::void_main},
    {"Missing parentheses in call to 'print'", Kind::portability, &phrases::python_two},
    {"relocation truncated to fit|Data element too large|size of (array|variable) .* (exceeds|is "
     "too)",
     Kind::memory, &phrases::arrays_too_large},
});

/// Finds the first error's line in the forms that GCC, javac, Free Pascal and Python use.
std::optional<Match> first_error(const std::string& messages) {
    for (const char* pattern :
         {R"(^(main\.c|main\.cpp|[^/:]+\.java):([0-9]+):[0-9:]* (fatal )?error: (.*)$)",
          R"(^(main\.pas)\(([0-9]+)[0-9,]*\) (Error|Fatal): (.*)$)",
          R"re((File "main\.py",|\(main\.py,) line ([0-9]+))re"}) {
        if (auto match = find(pattern, messages)) return match;
    }
    return std::nullopt;
}

}  // namespace

Notes compile_error_notes(const Subject& subject, const Source& source) {
    const languages::Program& program = subject.program;
    if (program.source.find('\0') != std::string::npos)
        return {{Kind::source, 0, Message(phrases::not_utf8)}};
    // Free Pascal puts a linker's error at the last line.
    const bool is_linkers = program.messages.find("Error while linking") != std::string::npos;
    const std::optional<Match> error = is_linkers ? std::nullopt : first_error(program.messages);
    std::size_t line = error ? error->number(1) : 0;
    if (const auto call = find(R"(undefined reference to .(\w+)')", program.messages);
        call && line == 0)
        line = source.line_of(R"(\b)" + call->groups[0] + R"( *\()");
    if (const auto header = find(R"re(# *include *"([^"]+)")re", source.line(line));
        header &&
        program.messages.find(header->groups[0] + ": No such file") != std::string::npos &&
        !apply(error_rules, program.messages, line)) {
        return {{Kind::source, line, Message(phrases::second_file, header->shown(0))}};
    }
    // The line is the first error's, so a rule reads no further than that error.
    const std::string first = program.messages.substr(
        0, error && !source.is_in("Python") ? error->end : std::string::npos);
    if (auto note = apply(error_rules, first, line)) {
        if (note->kind == Kind::memory && line == 0)
            note->line = line_of_large_array(subject, source,
                                             subject.task.facts.memory_mib * sandbox::mebibyte);
        return {*note};
    }
    if (!error) return {};
    return {{Kind::warning, line, Message(phrases::first_error)}};
}

}  // namespace trojka::diagnose
