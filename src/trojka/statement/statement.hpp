// A task's statement, hints and editorial, typeset from any form that docs/statements.md lists.
// writers.hpp turns the result into a page, text, Markdown or LaTeX.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "trojka/judge/runnable_task.hpp"
#include "trojka/statement/markup.hpp"

namespace trojka::statement {

struct Statement {
    std::string title{};
    Nodes blocks{};
    /// The bytes of each picture, by a plain file name with its format's ending, such as .png.
    std::map<std::string, std::string> pictures{};
    /// The files that the reader is offered, by name. A statement that is a PDF is one of them.
    std::map<std::string, files::File> attachments{};
    /// What could not be shown, and what to do about it. These are for the coach.
    std::vector<Message> problems{};
};

enum class Medium {
    /// A PDF gives its words. For every other medium it gives pictures of its pages.
    text,
    lesson,
    /// A page that runs no script, so formulas come as MathML where they need it.
    handout,
    /// Another judge states the limits and offers the attachments itself, so both are left out.
    judge
};

struct Options {
    Medium medium = Medium::text;
    /// The samples can be left out for a judge that prints them itself.
    bool with_samples = true;
    /// The limits to state. By default they are the task's own, unless those are only assumed.
    std::optional<double> seconds{};
    std::optional<std::uint64_t> memory_mib{};
};

/// Each of these three takes the text in another language if the task lacks it in this one. It
/// throws UsageError if the task has none at all, or none that can be read.
Statement statement_of(const judge::RunnableTask& task, Language language, const Options& = {});
Statement editorial_of(const judge::RunnableTask& task, Language language, Medium = Medium::text);
std::vector<Statement> hints_of(const judge::RunnableTask& task, Language language,
                                Medium = Medium::text);

}  // namespace trojka::statement
