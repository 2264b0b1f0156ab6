// Reads each form of statement into blocks. A picture's address stays as the source wrote it.
#pragma once

#include <string>
#include <vector>

#include "trojka/judge/runnable_task.hpp"
#include "trojka/statement/markup.hpp"

namespace trojka::statement {

/// A statement is refused past this size, with all that it includes.
inline constexpr std::size_t largest_source = std::size_t{2} << 20;

/// Reads a text of the task as UTF-8, with no control character but tabs and line breaks. Throws
/// UsageError if it is too large, or is no text.
std::string source_of(const files::Tree& folder, const std::string& path);

std::string without_controls(const std::string& bytes);

/// U+E000 and U+E001 mark the places of formulas. `source_of` drops them, and this keeps a
/// character's number from bringing them back.
std::string without_mark_entities(const std::string& source);

/// Finds the file that a statement names, as it is or with one of the endings. The name starts in
/// the statement's folder, or else in the task's. Gives an empty text if the task has no such file.
std::string find_file(const files::Tree& folder, const std::string& statement,
                      const std::string& name, const std::string& endings);

/// Keeps the elements that markup.hpp lists, and the text of any other that a browser would show.
/// The result has yet to be made into blocks.
Nodes parse_html(const std::string& html);

/// Both find the formulas in the text, however its site marks them.
Nodes read_html(const std::string& html);
Nodes read_markdown(const std::string& markdown);

struct Latex {
    Nodes blocks;
    /// Whether the text names its own samples, as Polygon's does.
    bool has_samples = false;
    std::vector<Message> problems{};
};

/// Throws an Error if pandoc is missing, or cannot read the text.
Latex read_latex(const judge::RunnableTask& task, const std::string& path, Language language);

/// A statement's comments are the jury's notes, and may give the solution away. A comment that runs
/// to the end of its line leaves its %, since TeX then joins the lines.
std::string without_tex_comments(const std::string& tex);

/// Gives macros.tex, which the build compiles in.
std::map<std::string, std::string> embedded_files();

}  // namespace trojka::statement
