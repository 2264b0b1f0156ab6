// Runs pandoc and poppler in the sandbox, and keeps what they give in the cache. Each function
// throws an Error that says what to install, or how the program failed.
#pragma once

#include <string>
#include <vector>

#include "trojka/judge/runnable_task.hpp"

namespace trojka::statement {

struct Converted {
    std::string html;
    /// Pandoc's log, in JSON.
    std::string log;
};

Converted html_from_latex(const judge::RunnableTask& task, const std::string& latex);

/// Gives the MathML of each formula, or an empty text for one that pandoc does not know.
std::vector<std::string> mathml_of(const judge::RunnableTask& task,
                                   const std::vector<std::pair<std::string, bool>>& formulas);

/// Gives the first pages as PNG.
std::vector<std::string> pages_of_pdf(const judge::RunnableTask& task, const std::string& pdf,
                                      std::size_t most);

std::string text_of_pdf(const judge::RunnableTask& task, const std::string& pdf);

}  // namespace trojka::statement
