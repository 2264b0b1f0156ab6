#pragma once

#include "trojka/classroom/examiner.hpp"
#include "trojka/classroom/marks.hpp"
#include "trojka/judge/judge.hpp"

namespace trojka::classroom {

/// How to choose among sources with an equal claim to a task.
enum class Pick { none, best, newest };

struct Grading {
    Tasks tasks;
    /// Every task that a file's name could mean, with those that are graded.
    Tasks known;
    Pick pick = Pick::none;
    /// Whether each result that loses points gets its help.
    bool needs_help = false;
    /// How many students are judged at once.
    unsigned jobs = 1;
};

/// Judges every hand-in. Whatever goes wrong with a submission leaves it ungraded, and the rest go
/// on. Progress counts students.
Marks grade(Roll roll, const Examiner& examiner, const Grading& grading,
            const judge::Progress& progress);

}  // namespace trojka::classroom
