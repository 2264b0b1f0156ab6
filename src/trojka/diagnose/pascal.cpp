#include <array>

#include "trojka/diagnose/causes.hpp"
#include "trojka/diagnose/phrases.hpp"

namespace trojka::diagnose {
namespace {

constexpr auto pascal_errors = std::to_array<Rule>({
    {"Can't find unit (wincrt|windows|graph|WinCrt|Windows|Graph) ", Kind::portability,
     &phrases::windows_only},
    {"relocation truncated to fit|Data element too large", Kind::memory,
     &phrases::arrays_too_large},
    {R"re(Identifier not found "(\w+)")re", Kind::warning, &phrases::undeclared},
    {R"(";" expected but "ELSE" found)", Kind::warning, &phrases::else_without_if},
    {R"(";" expected but "\." found|Unexpected end of file)", Kind::warning, &phrases::lacks_end},
    {R"(";" expected but "identifier)", Kind::warning, &phrases::lacks_semicolon},
    {R"re(Syntax error, "([()\]])" expected)re", Kind::warning, &phrases::lacks_bracket},
    {"String exceeds line", Kind::warning, &phrases::unclosed_text},
    {R"re(Duplicate identifier "(\w+)")re", Kind::warning, &phrases::declared_twice},
    {R"re(Incompatible types: got "([^"]+)" expected "([^"]+)")re", Kind::warning,
     &phrases::types_differ},
});

constexpr auto runtime_errors = std::to_array<Rule>({
    {"^Runtime error 215|^EIntOverflow", Kind::overflow, &phrases::pascal_overflow},
    {"^Runtime error 200|^EDivByZero", Kind::crash, &phrases::divides_by_zero},
    {"^Runtime error 106", Kind::crash, &phrases::pascal_not_a_number},
    {"^Runtime error (2|3|5|10[345]) ", Kind::file_io, &phrases::no_file},
    {"^Runtime error 216|^EAccessViolation", Kind::crash, &phrases::bad_address},
});

std::optional<Note> runtime_error_note(const Source& source, const std::string& errors,
                                       bool /*did_not_crash*/) {
    const auto frame = find(R"(line ([0-9]+) of main\.pas)", errors);
    if (!frame) return std::nullopt;
    const std::size_t line = frame->number(0);
    if (!find("^Runtime error 201|^ERangeError", errors))
        return apply(runtime_errors, errors, line);
    // A range error means a bad index or too large a value. With no index, it is the value.
    if (source.line(line).find('[') == std::string::npos)
        return Note{Kind::overflow, line, Message(phrases::pascal_overflow)};
    return Note{Kind::crash, line, Message(phrases::pascal_range)};
}

std::optional<Note> pascal_error_note(const Subject& subject, const Source& /*source*/) {
    const std::string& messages = subject.program.messages;
    // Free Pascal puts a linker's error at the last line, which is not to blame.
    if (messages.find("Error while linking") != std::string::npos)
        return apply(pascal_errors, messages, 0);
    return first_error_note(pascal_errors, messages,
                            find(R"(^main\.pas\((\d+)[\d,]*\) (Error|Fatal): .*)", messages));
}

/// The crt unit is blamed only after a CR, a line as wide as a screen, or a wait for a key.
Notes crt_notes(const Subject& /*subject*/, const Source& source, const FailedTest& failed) {
    const judge::TestRun& run = failed.run;
    const bool shows = run.output.find('\r') != std::string::npos ||
                       find("^.{79,80}$", ends_of(run.output)) || run.result.usage.over_wall;
    const std::size_t line = shows ? source.line_of(R"(\buses\b[^;\n]{0,500}\bcrt\b)") : 0;
    if (line == 0) return {};
    return {{Kind::portability, line, Message(phrases::uses_crt)}};
}

}  // namespace

LanguageRules pascal_rules() {
    return {.family = languages::pascal_toolchain().family,
            .compile_error = pascal_error_note,
            .portability = crt_notes,
            .check_flags = {"-O-", "-Cr", "-Co", "-gl"},
            .check_report = runtime_error_note,
            .print_marks = {{R"((?i)(?<call>\bwrite(ln)? *\()(?! *\)))", "${call}'MARK', "},
                            {R"((?i)\bwriteln\b(?! *\())", "writeln('MARK')"}}};
}

}  // namespace trojka::diagnose
