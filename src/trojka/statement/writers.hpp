// Writes a statement for a page, a terminal or another judge.
#pragma once

#include <functional>
#include <string>

#include "trojka/document/convert.hpp"
#include "trojka/statement/statement.hpp"

namespace trojka::statement {

/// Gives the address of a picture or an attachment, by its name in the statement. With an empty
/// address, a picture is left out of Markdown, and an attachment is only named.
using Addresses = std::function<std::string(const std::string& name)>;

/// Gives addresses that hold the files themselves, so that a page needs nothing else. Attachments
/// past the first 16 MiB get none.
Addresses embedded(const Statement& statement);

/// Writes all but the title. A lesson's formulas keep their TeX, for KaTeX to typeset.
std::string html_of(const Statement& statement, Medium medium, const Addresses& addresses);

/// A picture is only named.
std::string terminal_text(const Statement& statement, Language language,
                          const document::Terminal& terminal);

struct MarkdownStyle {
    /// The character around a formula in a line: $, or ~ for DMOJ. A displayed one is between $$.
    char formula_mark = '$';
    /// By default a picture is looked for beside the text, under its name in Statement::pictures.
    Addresses addresses = [](const std::string& name) { return name; };
};

/// Writes GitHub's Markdown, with the title as its first heading.
std::string markdown_of(const Statement& statement, const MarkdownStyle& style = {});

/// Writes a whole problem.LANG.tex for Kattis's problemtools. Statement::pictures go beside it,
/// as far as `latex_takes` them. Any other is left out.
std::string latex_of(const Statement& statement);

/// Whether problemtools takes a picture of this name.
inline bool latex_takes(const std::string& name) {
    return name.ends_with(".png") || name.ends_with(".jpg");
}

}  // namespace trojka::statement
