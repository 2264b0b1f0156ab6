// The places to look for a cause. diagnose.cpp puts them in order.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "trojka/diagnose/diagnose.hpp"
#include "trojka/diagnose/schema.hpp"
#include "trojka/diagnose/source.hpp"

namespace trojka::diagnose {

/// How a family of languages is diagnosed. Each fills this in, in a file of its own, and leaves
/// empty what it lacks.
struct LanguageRules {
    std::string family;
    /// Reads the messages of a compiler that refused the source.
    std::optional<Note> (*compile_error)(const Subject&, const Source&) = nullptr;
    /// Finds what works only on Windows or with an old compiler.
    Notes (*portability)(const Subject&, const Source&, const FailedTest&) = nullptr;
    /// Gives those of the compiler's warnings that are seldom false alarms.
    Notes (*warnings)(const Subject&, const Source&, const FailedTest&) = nullptr;

    /// Reads the trace of an exception that nothing caught.
    std::optional<Note> (*exception)(const Subject&, const std::string& errors) = nullptr;
    /// This pattern matches the exception for reading past the end of the input.
    std::string end_of_input{};

    /// A rebuild with these flags and files has run-time checks.
    std::vector<std::string> check_flags{};
    sandbox::Files check_files{};
    /// Reads what those checks report. `did_not_crash` is about the run without them.
    std::optional<Note> (*check_report)(const Source&, const std::string& errors,
                                        bool did_not_crash) = nullptr;

    /// This pattern's group is the line that a program prints when it is aborted. It needs the
    /// checked build, if the language has one, and these variables in its environment. In it,
    /// {source} stands for the source's name.
    std::string aborted_at{};
    std::vector<std::string> abort_variables{};

    /// These two give 0 if they find no line.
    std::size_t (*line_of_large_array)(const Subject&, std::uint64_t least_bytes) = nullptr;
    std::size_t (*line_that_prints_a_list)(const Subject&, const FailedTest&) = nullptr;

    /// A language whose builds are slow puts all edits into one.
    std::optional<SchemaForm> schema{};
    /// Each pattern finds a call that prints, and its replacement prints the text MARK first.
    std::vector<std::pair<std::string, std::string>> print_marks{};
};

LanguageRules c_rules();
LanguageRules python_rules();
LanguageRules java_rules();
LanguageRules pascal_rules();

/// These two are parts of the rules for C.
std::optional<Note> gcc_error_note(const Subject& subject, const Source& source);
std::size_t line_of_large_array(const Subject& subject, std::uint64_t least_bytes);

/// Whether the input is short and its numbers are small, so that no right program is slow on it.
bool is_tiny(const std::string& input);

/// An executable gets empty rules.
const LanguageRules& rules_for(const Subject& subject);

/// Applies the rules to a compiler's first error, or to all its messages if none has a line. The
/// first group of `error` is that error's line, which gets a general note if no rule matches.
std::optional<Note> first_error_note(std::span<const Rule> rules, const std::string& messages,
                                     const std::optional<Match>& error);

/// Finds by experiment whether the program reads or writes a file that the judge does not use.
std::optional<Note> file_note(const Subject& subject, const Source& source,
                              const FailedTest& failed);

/// Finds a pause or an exit code that spoils a right output.
std::optional<Note> ending_note(const Subject& subject, const Source& source,
                                const FailedTest& failed);

/// Finds a prompt, debugging text or a number that wrapped around, in the output.
std::optional<Note> output_note(const Subject& subject, const Source& source,
                                const FailedTest& failed);

/// Finds by experiment whether a program that waits for its interactor lacks a flush.
std::optional<Note> deadlock_note(const Subject& subject, const FailedTest& failed);

/// The search among edits throws this when it must yield.
struct Yielded : std::exception {};

/// Finds the line where one small edit makes every test pass.
std::optional<Note> suspect_note(const Subject& subject, const FailedTest& failed);

/// Builds the program from another source. The result has no files if that fails.
languages::Program with_source(const Subject& subject, std::string source,
                               const std::vector<std::string>& flags = {}, double seconds = 3);

/// These two give 0 if they find no line.
std::size_t line_that_prints_the_difference(const Subject& subject, const Source& source,
                                            const FailedTest& failed, bool spacing_counts);
std::size_t line_that_prints_nothing_needed(const Subject& subject, const Source& source,
                                            const FailedTest& failed);

/// Finds a sign that no language has, or a Greek letter in a Latin name.
std::optional<Note> foreign_character_note(const Subject& subject);

std::optional<Note> other_language_note(const Subject& subject);

/// Finds a string that is printed in an encoding other than UTF-8.
std::optional<Note> encoding_note(const Source& source, const FailedTest& failed);

/// Finds global arrays that pass the memory limit.
std::optional<Note> memory_note(const Subject& subject, const FailedTest& failed);

/// Says how the time grows, or that the program does not end even on a tiny input.
std::optional<Note> slow_note(const Subject& subject,
                              const std::optional<languages::Program>& checked,
                              const FailedTest& failed);

/// Whether a grader has the main, and reads and prints in the source's place.
bool is_called_by_grader(const Subject& subject);

bool is_graders_file(const Subject& subject, const std::string& path);

/// Whether a trace shows that the program failed at a line of the grader.
bool failed_in_grader(const Subject& subject, const std::string& errors);

/// Finds a function that a Python source lacks, or input that it takes from the grader.
Notes misfit_notes(const Subject& subject, const Source& source, const std::string& errors);

/// Whether the task's checker gives the output full marks on the test.
bool is_right(const judge::RunnableTask& task, const FailedTest& failed, const std::string& output);

/// Whether the program failed by its exit code, and not by a signal or a limit.
bool has_bad_exit_code(const FailedTest& failed);

/// Joins the answers of the first small tests. Hidden answers are left out, since a student could
/// spell one out from the notes on strings that it has or lacks.
std::string some_answers(const Subject& subject);

/// Gives the start and the end of a huge output, which is where a habit shows.
std::string ends_of(const std::string& output);

}  // namespace trojka::diagnose
