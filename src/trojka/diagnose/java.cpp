#include <algorithm>
#include <array>

#include "trojka/diagnose/causes.hpp"
#include "trojka/diagnose/phrases.hpp"

namespace trojka::diagnose {
namespace {

constexpr auto javac_errors = std::to_array<Rule>({
    {"error: ';' expected", Kind::warning, &phrases::lacks_semicolon},
    {R"(error: '([()\]])' (?:or '.' )?expected)", Kind::warning, &phrases::lacks_bracket},
    {R"(error: cannot find symbol\n.*\n.*\n +symbol: +\w+ (\w+))", Kind::warning,
     &phrases::undeclared},
    {"error: reached end of file", Kind::warning, &phrases::unclosed_brace},
    {"error: unclosed string", Kind::warning, &phrases::unclosed_text},
    {"error: 'else' without 'if'", Kind::warning, &phrases::else_without_if},
    {R"(error: variable (\w+) is already defined)", Kind::warning, &phrases::declared_twice},
    {R"(error: variable (\w+) might not have been init)", Kind::warning, &phrases::no_value},
    {"error: missing return statement", Kind::warning, &phrases::ends_without_return},
    {R"(error: incompatible types: (?|possible lossy conversion from (\S+) to (\S+)|(\S+) cannot be converted to (\S+)))",
     Kind::warning, &phrases::types_differ},
    {R"(error: non-static \w+ (\w+))", Kind::warning, &phrases::not_static},
});

constexpr auto java_exceptions = std::to_array<Rule>({
    {"Index (-?[0-9]+) out of bounds for length ([0-9]+)", Kind::crash, &phrases::java_index},
    {"NullPointerException", Kind::crash, &phrases::java_null},
    {"ArithmeticException: / by zero", Kind::crash, &phrases::divides_by_zero},
    {"StackOverflowError", Kind::crash, &phrases::recursion},
    {"OutOfMemoryError", Kind::memory, &phrases::no_memory},
    {R"re((InputMismatch|NumberFormat)Exception: For input string: "(-?[0-9]{10,})")re",
     Kind::overflow, &phrases::java_reads_too_large},
    {R"re(NumberFormatException: For input string: "")re", Kind::crash, &phrases::java_empty_line},
    {R"re(NumberFormatException: For input string: "([^"]*)")re", Kind::crash,
     &phrases::java_not_a_number},
    {"NoSuchElementException", Kind::crash, &phrases::reads_too_much},
    {"FileNotFoundException|NoSuchFileException", Kind::file_io, &phrases::no_file},
    {R"re(" (java\.\w+\.)?(.*))re", Kind::crash, &phrases::java_exception},
});

std::optional<Note> javac_error_note(const Subject& subject, const Source& /*source*/) {
    const std::string& messages = subject.program.messages;
    return first_error_note(
        javac_errors, messages,
        find(R"(^[^/:\n]+\.java:(\d+): error: .*(\n.*\n.*\n +symbol.*)?)", messages));
}

std::optional<Note> stack_trace_note(const Subject& subject, const std::string& errors) {
    const auto thrown = find(R"re(^(Exception in thread ".*))re", errors);
    if (!thrown) return std::nullopt;
    // The library's own frames name a module, as in java.base/java.util.Scanner.
    const std::vector<Match> frames =
        find_all(R"(^\s+at [^/(\n]+\(([^:\n]+\.java):(\d+)\))", errors.substr(thrown->end));
    const auto frame = std::ranges::find(frames, subject.program.source_name,
                                         [](const Match& one) { return one.groups[0]; });
    std::optional<Note> note =
        apply(java_exceptions, thrown->groups[0], frame == frames.end() ? 0 : frame->number(1));
    if (note && note->message.phrase() == &phrases::java_null &&
        !find(R"(System\s*\.\s*in\b|FileDescriptor|File(Reader|InputStream)?\s*\()",
              subject.program.source) &&
        !is_called_by_grader(subject))
        return Note{Kind::file_io, note->line, Message(phrases::read_system_in)};
    return note;
}

}  // namespace

LanguageRules java_rules() {
    return {.family = languages::java_toolchain().family,
            .compile_error = javac_error_note,
            .exception = stack_trace_note,
            .end_of_input = "NoSuchElementException",
            .schema = SchemaForm{.ending = R"(class TrojkaEdit {
    static final int chosen = Integer.parseInt(System.getenv("TROJKA_EDIT"));
    static void discard(Object value) {}
})",
                                 .chosen = "TrojkaEdit.chosen",
                                 .discard = "TrojkaEdit.discard",
                                 .flags = {"-Xmaxerrs", "10000"}},
            .print_marks = {{R"((?<call>\.print(f|ln)? *\())", R"(.append("MARK")${call})"}}};
}

}  // namespace trojka::diagnose
