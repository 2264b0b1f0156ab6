#pragma once

#include "trojka/serve/lesson.hpp"

namespace trojka::serve {

/// The marks of a lesson so far, from each student's best submissions.
struct Standing {
    Standing(Lesson& lesson, const classroom::Tasks& tasks);

    std::vector<Student> students;
    /// The students are in the order of `students`.
    classroom::Gradebook marks;
    /// The id of the submission that counts, by student and task, or else 0.
    std::vector<std::vector<Id>> counted;
};

}  // namespace trojka::serve
