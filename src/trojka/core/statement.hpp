// Statements and editorials. A task supplies its own sentences, and the limits, subtasks and
// samples come from the data that the judge uses.
#pragma once

#include <cstdint>

#include "trojka/core/document.hpp"
#include "trojka/core/task.hpp"

namespace trojka::detail {

struct Writings {
    Document story;
    Document input;
    Document output;
    /// How one test is scored.
    Document scoring;
    Document about_first_sample;
    Document editorial;
};

/// Has no title. A judge that prints the samples itself needs none here.
Document statement_of(const Task& task, bool with_samples = true);

/// Has no title.
Document editorial_of(const Task& task);

/// A limit for a statement: a formula, with a large power of ten written as one.
Message formula(std::uint64_t number);

/// Such as "partial, score 0.5: ...".
Message describe(const Verdict& verdict);

}  // namespace trojka::detail
