#include <algorithm>
#include <array>

#include "trojka/diagnose/causes.hpp"
#include "trojka/diagnose/phrases.hpp"

namespace trojka::diagnose {
namespace {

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
    return first_error_note({}, messages, find(R"(^[^/:\n]+\.java:(\d+): error: )", messages));
}

std::optional<Note> stack_trace_note(const Subject& subject, const std::string& errors) {
    const auto thrown = find(R"re(^(Exception in thread ".*))re", errors);
    if (!thrown) return std::nullopt;
    // The library's own frames name a module, as in java.base/java.util.Scanner.
    const std::vector<Match> frames =
        find_all(R"(^\s+at [^/(\n]+\(([^:\n]+\.java):(\d+)\))", errors.substr(thrown->end));
    const auto frame = std::ranges::find(frames, subject.program.source_name,
                                         [](const Match& one) { return one.groups[0]; });
    return apply(java_exceptions, thrown->groups[0], frame == frames.end() ? 0 : frame->number(1));
}

}  // namespace

LanguageRules java_rules() {
    return {.family = languages::java_toolchain().family,
            .compile_error = javac_error_note,
            .exception = stack_trace_note,
            .end_of_input = "NoSuchElementException"};
}

}  // namespace trojka::diagnose
