// What the writers of all formats share.
#pragma once

#include <string>

#include "trojka/formats/batches.hpp"
#include "trojka/formats/export.hpp"
#include "trojka/formats/export_phrases.hpp"
#include "trojka/formats/phrases.hpp"

namespace trojka::formats {

/// The phrase names what the task has, and the package cannot.
template <class... Arguments>
[[noreturn]] void cannot_express(const Phrase& feature, const Arguments&... arguments) {
    throw UsageError(phrases::inexpressible, Message(feature, arguments...));
}

/// Quotes a text, so that no reader of YAML takes it for anything else.
std::string yaml_text(std::string_view text);

/// Writes a number with no exponent, since PyYAML takes 1e+05 for a text.
std::string plain_number(double value);

Message points_message(double points);

/// Replaces each byte that some judge refuses in a file's name.
std::string plain_name(std::string name);

/// Writes a number with as many digits as the last one has, so that names sort as numbers do.
std::string padded(std::size_t number, std::size_t last);

/// Gives the tests' own names if they are plain and in order, and otherwise puts numbers first.
std::vector<std::string> stems_of(const Tests& tests);

void add_below(Entries& entries, const std::string& folder, const Entries& files);

/// Adds the solution, the validators and submissions/, where a format has no place for them.
void add_programs(Entries& entries, const judge::RunnableTask& task);

/// Only DMOJ has a key for such a limit. For any other judge the checker enforces it.
bool has_own_output_limit(const task::Task& task, const task::Test& test);

/// For a judge that cannot round the total. Throws UsageError if that could show in a mark.
void do_without_rounding(Export& package, const task::Task& task,
                         const std::vector<Batch>& batches);

/// Adds the steps about what was assumed, and about a macro that this judge does not define.
void warn_of_differences(Export& package, const task::Task& task, const std::string& macro);

/// Adds a step about who reads the checker's messages, unless the checker gives none.
void warn_of_messages(Export& package, const Request& request);

/// Adds a step if the judge would not accept the folder's name as the problem's name.
void ask_for_a_plain_name(Export& package, const Request& request);

struct MarkdownForm {
    char formula_mark = '$';
    bool has_pictures = true;
    /// The folder for the files that contestants get.
    std::string attachments = "attachments/";
};

/// Adds statement/, with the statement and the editorial in each language that the task has.
/// A statement that is a PDF is also there as english.pdf or greek.pdf.
void add_markdown(Export& package, const judge::RunnableTask& task, const MarkdownForm& form = {});

/// Adds problem_statement/, as problemtools reads it.
void add_latex(Export& package, const judge::RunnableTask& task);

}  // namespace trojka::formats
