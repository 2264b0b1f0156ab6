// Explains the errors of GCC and of its linker.
#include <array>

#include "trojka/diagnose/causes.hpp"
#include "trojka/diagnose/phrases.hpp"
#include "trojka/text/words.hpp"

namespace trojka::diagnose {
namespace {

constexpr auto gcc_errors = std::to_array<Rule>({
    {R"(error: ((conio|windows|Windows|dos|process|graphics|intrin|stdafx|pch|tchar)\.h): No such)",
     Kind::portability, &phrases::windows_only},
    {"error: '(__int64|scanf_s|printf_s|gets_s|getch|clrscr|itoa|strrev|Sleep)' (was not|does not)",
     Kind::portability, &phrases::windows_only},
    {R"(undefined reference to .(scanf_s|printf_s|gets_s|getch|clrscr|itoa|strrev|Sleep).$)",
     Kind::portability, &phrases::windows_only},
    {R"(error: (iostream|fstream|iomanip)\.h: No such)", Kind::portability, &phrases::old_header},
    {"error: '::main' must return", Kind::portability, &phrases::void_main},
    {"relocation truncated to fit|size of (array|variable) .* (exceeds|is too)", Kind::memory,
     &phrases::arrays_too_large},
    {"undefined reference to .main'", Kind::warning, &phrases::lacks_main},
    {R"(undefined reference to .([\w:]+))", Kind::warning, &phrases::no_such_function},
    {R"(error: (\S+): No such file)", Kind::warning, &phrases::no_such_header},
    {"error: (#include expects|empty filename in #include|missing terminating > )", Kind::warning,
     &phrases::malformed_include},
    {"error: '(cin|cout|endl|string|vector|map|set|sort|pair|swap)' (was not declared|does not "
     "name)",
     Kind::warning, &phrases::lacks_std},
    {R"(error: '(\w+)' (?:undeclared|was not declared).*did you mean '(\w+)')", Kind::warning,
     &phrases::undeclared_or_near},
    {R"(error: (?|'(\w+)' (?:undeclared|was not declared|does not name a type)|unknown type name '(\w+)'))",
     Kind::warning, &phrases::undeclared},
    {R"(error: .*has no member named '(\w+)')", Kind::warning, &phrases::no_such_member},
    {"error: expected .*at end of input|function-definition is not allowed here", Kind::warning,
     &phrases::unclosed_brace},
    {R"(error: expected (declaration|identifier or '\(') before '\}')", Kind::warning,
     &phrases::surplus_brace},
    {R"(error: expected ';' before '\)')", Kind::warning, &phrases::surplus_bracket},
    {"error: expected (';'|',' or ';'|'=', ',', ';'.*|initializer) (before|after)", Kind::warning,
     &phrases::lacks_semicolon},
    {R"(error: expected '([()\]])' before)", Kind::warning, &phrases::lacks_bracket},
    {R"(error: expected (?:primary-)?expression before '([^\w']+)')", Kind::warning,
     &phrases::lacks_value},
    {"error: missing terminating", Kind::warning, &phrases::unclosed_text},
    {"error: 'else' without a previous 'if'", Kind::warning, &phrases::else_without_if},
    {"error: (break|continue) statement not within", Kind::warning, &phrases::outside_a_loop},
    {"error: lvalue required as left operand", Kind::warning, &phrases::assigns_to_a_value},
    {R"(error: (?|(?:redeclaration of|redefinition of|conflicting (?:types for|declaration)) '(?:[^'(\[]* )?(\w+)|'(?:[^']* )?(\w+)' redeclared))",
     Kind::warning, &phrases::declared_twice},
    {R"(error: too (?:few|many) arguments to function '(?:[^(']* )?(\w+))", Kind::warning,
     &phrases::argument_count},
    {"error: invalid operands .*to binary ('operator)?%", Kind::warning,
     &phrases::remainder_of_a_float},
    {"error: (subscripted value is neither|invalid types .* for array subscript|array subscript is "
     "not)",
     Kind::warning, &phrases::bad_subscript},
    {"error: no match for 'operator(?:<<' .*istream|>>' .*ostream)", Kind::warning,
     &phrases::wrong_arrows},
});

/// GCC may notice that a semicolon is missing only at the first token of a later line.
std::size_t line_that_lacks_a_semicolon(const Source& source, const Match& error,
                                        std::size_t line) {
    const auto next = find(R"(before '(\w+|\W+)')", error.groups[2]);
    const std::string code = text::trimmed(source.line(line));
    if (!next || !code.starts_with(next->groups[0]) ||
        !(code.ends_with(';') || code.ends_with('{') || code == "}" || code.starts_with("if") ||
          code.starts_with("for")))
        return line;
    std::size_t above = line - 1;
    while (above > 0 && text::trimmed(source.line(above)).empty()) --above;
    return find(R"([^;{}\s]\s*$)", source.line(above)) ? above : line;
}

}  // namespace

std::size_t line_of_large_array(const Subject& subject, std::uint64_t least_bytes) {
    const std::string flag = "-Wlarger-than=" + std::to_string(least_bytes);
    const auto warning =
        find(R"(^main\.c(?:pp)?:(\d+):.*size of )",
             subject.task.compiler().rebuild(subject.program, {flag, "-fsyntax-only"}).messages);
    return warning ? warning->number(0) : 0;
}

std::optional<Note> gcc_error_note(const Subject& subject, const Source& source) {
    const std::string& messages = subject.program.messages;
    const auto error = find(R"(^main\.c(?:pp)?:(\d+):[\d:]* (fatal )?(error: .*))", messages);
    std::optional<Note> note = first_error_note(gcc_errors, messages, error);
    if (!note) return note;
    if (const auto header = find(R"re(# *include *"([^"]+)")re", source.line(note->line));
        header && messages.find(header->groups[0] + ": No such file") != std::string::npos &&
        note->kind == Kind::warning)
        return Note{
            Kind::source, note->line,
            Message(is_graders_file(subject, header->groups[0]) ? phrases::includes_the_grader
                                                                : phrases::second_file,
                    shown(header->groups[0]))};
    if (error && note->message.phrase() == &phrases::lacks_semicolon)
        note->line = line_that_lacks_a_semicolon(source, *error, note->line);
    if (find(R"(^\s*#\s*define\s+\w+\s+[\d.]+\s*;)", source.line(note->line)))
        note->message = Message(phrases::semicolon_in_define);
    if (note->message.phrase() == &phrases::lacks_semicolon &&
        find(R"(^\s*(int|long long|double|float|char|bool|string) +\w+ +\w+ *[,;=])",
             source.line(note->line)))
        note->message = Message(phrases::space_in_name);
    // The compiler notices an open brace far from where it should have been closed.
    if (note->message.phrase() == &phrases::unclosed_brace) note->line = 0;
    // The linker's errors have no line.
    if (const auto call = find(R"(undefined reference to .(\w+))", messages);
        call && note->line == 0)
        note->line = source.line_of(R"(\b)" + call->groups[0] + R"( *\()");
    if (note->kind == Kind::memory && note->line == 0)
        note->line =
            line_of_large_array(subject, subject.task.facts.memory_mib * sandbox::mebibyte);
    return note;
}

}  // namespace trojka::diagnose
