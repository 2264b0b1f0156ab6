// A task's statement, hints and editorial, as documents. Each function throws UsageError if the
// task lacks the text.
#pragma once

#include "trojka/document/document.hpp"
#include "trojka/task/task.hpp"

namespace trojka::task {

/// The samples can be left out for a judge that prints them itself.
document::Document statement_of(const Task& task, Language language, bool with_samples = true);

/// Each part of the document is one hint.
document::Document hints_of(const Task& task, Language language);

document::Document editorial_of(const Task& task, Language language);

}  // namespace trojka::task
