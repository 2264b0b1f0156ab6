#pragma once

#include <deque>

#include "trojka/classroom/gradebook.hpp"
#include "trojka/judge/judge.hpp"
#include "trojka/submission/evaluate.hpp"

namespace trojka::classroom {

/// How to choose among sources with an equal claim to a task.
enum class Pick { none, best, newest };

struct Grading {
    const std::deque<judge::RunnableTask>& tasks;
    /// Every task that a file's name could mean, with those that are graded.
    Tasks known;
    Pick pick = Pick::none;
    /// Only the source that counts gets the help that these options ask for.
    submission::Options options{};
    /// How many students are judged at once.
    unsigned jobs = 1;
    /// Whether the gradebook can load a judged source's whole result, which a table does not need.
    bool keeps_results = true;
};

/// Judges every hand-in. Whatever goes wrong with a submission leaves it ungraded, and the rest go
/// on. Progress counts students.
Gradebook grade(Roll roll, const Grading& grading, const judge::Progress& progress);

}  // namespace trojka::classroom
