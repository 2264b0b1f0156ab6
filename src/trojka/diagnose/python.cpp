#include <array>

#include "trojka/diagnose/causes.hpp"
#include "trojka/diagnose/phrases.hpp"

namespace trojka::diagnose {
namespace {

constexpr auto python_errors = std::to_array<Rule>({
    {"Missing parentheses in call to 'print'", Kind::portability, &phrases::python_two},
    {"IndentationError|TabError", Kind::warning, &phrases::python_indentation},
    {"expected ':'", Kind::warning, &phrases::python_colon},
    {R"('([(\[{])' was never closed)", Kind::warning, &phrases::never_closed},
    {"unmatched '", Kind::warning, &phrases::surplus_bracket},
    {"unterminated .*string", Kind::warning, &phrases::unclosed_text},
    {"Maybe you meant '=='", Kind::warning, &phrases::assigns_to_a_value},
    {"'(break|continue)' (outside|not properly in) loop", Kind::warning, &phrases::outside_a_loop},
});

constexpr auto python_exceptions = std::to_array<Rule>({
    {"^IndexError: (list|string|tuple)", Kind::crash, &phrases::python_index},
    {"^KeyError: (.*)", Kind::crash, &phrases::missing_key},
    {"^ZeroDivisionError", Kind::crash, &phrases::divides_by_zero},
    {"^RecursionError", Kind::crash, &phrases::python_recursion},
    {"^MemoryError", Kind::memory, &phrases::no_memory},
    {"^EOFError", Kind::crash, &phrases::reads_too_much},
    {"^ValueError: invalid literal for int.*: '[0-9]+ [0-9]", Kind::crash,
     &phrases::python_whole_line},
    {"^NameError: name '(raw_input|xrange)'", Kind::portability, &phrases::python_two},
    {R"(^NameError: name '([^'\n]+)')", Kind::crash, &phrases::unknown_name},
    {"^TypeError: sequence item .* expected str", Kind::crash, &phrases::python_join},
    {"^TypeError: (.*'str'.*'int'.*|.*'int'.*'str'.*|can only concatenate str.*)", Kind::crash,
     &phrases::python_text_and_number},
    {"^TypeError: (.*indices must be int.*float|'float' object cannot be interpreted)", Kind::crash,
     &phrases::python_float},
    {"^ModuleNotFoundError: No module named '(.*)'", Kind::source, &phrases::no_module},
    {"^(FileNotFoundError|PermissionError)", Kind::file_io, &phrases::no_file},
    {R"(^(\w+(Error|Exception)\b.*))", Kind::crash, &phrases::exception},
});

std::optional<Note> python_error_note(const Subject& subject, const Source& /*source*/) {
    // Python reports one error, and its cause comes some lines after its place.
    const std::string& messages = subject.program.messages;
    return first_error_note(
        python_errors, messages,
        find(R"((?s)(?:File "main\.py",|Sorry: [^\n]*\(main\.py,) line (\d+).*)", messages));
}

std::optional<Note> traceback_note(const Subject& subject, const std::string& errors) {
    // The innermost frame comes last.
    const std::size_t frame = errors.rfind("/" + subject.program.source_name + "\", line ");
    if (frame == std::string::npos ||
        errors.find("Traceback (most recent call last)") == std::string::npos)
        return std::nullopt;
    const auto line = find(R"(line (\d+))", errors, frame);
    return apply(python_exceptions, errors.substr(frame), line ? line->number(0) : 0);
}

/// Runs the program with a print that refuses lists, and reads the line from the trace.
std::size_t line_that_prints_a_list(const Subject& subject, const FailedTest& failed) {
    const judge::TestRunner runner(subject.task, subject.program, subject.settings);
    sandbox::Job job = runner.job();
    job.arguments = {job.arguments[0], "-c", R"(
import builtins, os, runpy, sys
def strict(*items, show=print, **options):
    assert "file" in options or not any(isinstance(item, (list, tuple)) for item in items), "list"
    show(*items, **options)
builtins.print = strict
runpy.run_path(os.path.abspath(sys.argv.pop()), run_name="__main__"))",
                     subject.program.command.back()};
    const std::string errors = runner.run(job, failed.test, failed.run.input).errors;
    const std::optional<Note> stop = traceback_note(subject, errors);
    return stop && errors.ends_with("AssertionError: list\n") ? stop->line : 0;
}

}  // namespace

LanguageRules python_rules() {
    return {.family = languages::python_toolchain().family,
            .compile_error = python_error_note,
            .exception = traceback_note,
            .end_of_input = "^EOFError",
            .aborted_at = R"(/\Q{source}\E", line (\d+))",
            .abort_variables = {"PYTHONFAULTHANDLER=1"},
            .line_that_prints_a_list = line_that_prints_a_list,
            .print_marks = {{R"((?<![\w.])print *\()", R"((print(end="MARK") or print)()"}}};
}

}  // namespace trojka::diagnose
