// Statements and editorials. A task supplies its own sentences, and the limits, subtasks and
// samples come from the data that the judge uses.
#pragma once

#include <cstdint>

#include "trojka/document/document.hpp"
#include "trojka/task/task.hpp"

namespace trojka::task {

struct Writings {
    document::Document story;
    document::Document input;
    document::Document output;
    /// How one test is scored.
    document::Document scoring;
    document::Document about_first_sample;
    document::Document editorial;
};

/// Has no title. A judge that prints the samples itself needs none here.
document::Document statement_of(const Task& task, bool with_samples = true);

/// Has no title.
document::Document editorial_of(const Task& task);

/// A limit for a statement: a formula, with a large power of ten written as one.
Message formula(std::uint64_t number);

/// Such as "partial, score 0.5: ...".
Message describe(const Verdict& verdict);

}  // namespace trojka::task
