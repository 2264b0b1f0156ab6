// Finds a student's source for each task.
//
// A source is for the task that its name holds as a word, or failing that, its nearest folder's.
// Nothing is guessed: sources with an equal claim are all given, and whatever else could be a
// solution is named, with the reason.
#pragma once

#include "trojka/classroom/roll.hpp"

namespace trojka::classroom {

struct Claims {
    /// The sources with the strongest claim to be the task's.
    HandedFiles sources{};
    /// The whole programs with a weaker claim.
    HandedFiles weaker{};
    /// Whether a file that cannot be judged may be the solution, and none of these sources.
    bool has_unread_rival = false;
};

struct SortedFiles {
    std::vector<Claims> by_task;
    /// The whole programs that name no task, if there are several tasks.
    HandedFiles unnamed{};
    std::vector<Unused> unused{};
    /// Whether an unused file may be the solution of a task that has none.
    bool is_doubtful = false;
    /// Whether there is a header, or a source with no main, which a solution may need.
    bool has_helpers = false;
    bool has_unnamed_source = false;
};

/// With only one task, a source that names none of the `known` tasks has a weak claim to it.
SortedFiles sort_files(HandedFiles files, const Tasks& tasks, const Tasks& known);

}  // namespace trojka::classroom
