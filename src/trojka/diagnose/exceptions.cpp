#include <algorithm>
#include <array>

#include "trojka/diagnose/causes.hpp"
#include "trojka/diagnose/phrases.hpp"

namespace trojka::diagnose {
namespace {

constexpr auto python_rules = std::to_array<Rule>({
    {"^IndexError: (list|string|tuple)", Kind::crash, &phrases::python_index},
    {"^KeyError: (.*)", Kind::crash, &phrases::missing_key},
    {"^ZeroDivisionError", Kind::crash, &phrases::divides_by_zero},
    {"^RecursionError", Kind::crash, &phrases::python_recursion},
    {"^MemoryError", Kind::memory, &phrases::no_memory},
    {"^EOFError", Kind::crash, &phrases::reads_too_much},
    {"^ValueError: invalid literal for int.*: '[0-9]+ [0-9]", Kind::crash,
     &phrases::python_whole_line},
    {"^NameError: name '(raw_input|xrange)'", Kind::portability, &phrases::python_two},
    {R"(^NameError: name '([^']+)')", Kind::crash, &phrases::unknown_name},
    {"^TypeError: sequence item .* expected str", Kind::crash, &phrases::python_join},
    {"^TypeError: (.*'str'.*'int'.*|.*'int'.*'str'.*|can only concatenate str.*)", Kind::crash,
     &phrases::python_text_and_number},
    {"^TypeError: (.*indices must be int.*float|'float' object cannot be interpreted)", Kind::crash,
     &phrases::python_float},
    {"^ModuleNotFoundError: No module named '(.*)'", Kind::source, &phrases::no_module},
    {"^(FileNotFoundError|PermissionError)", Kind::file_io, &phrases::no_file},
    {R"(^(\w+(Error|Exception)\b.*))", Kind::crash, &phrases::exception},
});

constexpr auto java_rules = std::to_array<Rule>({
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

}  // namespace

std::optional<Note> exception_note(const Source& source, const judge::TestRun& run) {
    const std::string& errors = run.errors;
    if (const std::size_t start = errors.rfind("Traceback (most recent call last)");
        source.is_in("Python") && start != std::string::npos) {
        // The innermost frame comes last, and a long trace has more frames than find_all gives.
        const std::size_t frame = errors.rfind("main.py\", line ");
        if (frame == std::string::npos) return std::nullopt;
        const auto line = find("line ([0-9]+)", errors, frame);
        return apply(python_rules, errors.substr(frame), line ? line->number(0) : 0);
    }
    const auto thrown = find(R"re(^Exception in thread ".*)re", errors);
    if (!source.is_in("Java") || !thrown) return std::nullopt;
    // The library's own frames name a module, as in java.base/java.util.Scanner.
    const std::vector<Match> frames =
        find_all(R"(^\s+at [^/(]+\(([^:]+)\.java:([0-9]+)\))", errors.substr(thrown->end));
    const auto frame = std::ranges::find(frames, source.file_class(),
                                         [](const Match& one) { return one.groups[0]; });
    return apply(java_rules, errors.substr(thrown->start, thrown->end - thrown->start),
                 frame == frames.end() ? 0 : frame->number(1));
}

}  // namespace trojka::diagnose
