// The marks of a lesson as they now stand.
#pragma once

#include "trojka/serve/lesson.hpp"

namespace trojka::serve {

/// One student's work on one task.
struct Mark {
    /// The judge's mark is that of the best submission that counts, and the newest of equal ones.
    classroom::Work judged{};
    /// That submission, or else one that has no score yet, or else 0.
    Id counted = 0;
    std::optional<Ruling> ruling{};
    /// The student's own deadline.
    Time closes{};
    Time extension{};
    int attempts = 0;
    bool has_late_work = false;
    /// Whether a submission that counts has no score, and whether one is still to be judged.
    bool lacks_a_score = false;
    bool is_pending = false;
    /// The best points among the submissions that were judged again, before and after.
    std::optional<double> before{};
    double after = 0;

    void add(const Submission& submission);

    [[nodiscard]] bool has_moved() const { return before && !lacks_a_score && *before != after; }
    /// Gives the coach's mark, or else the judge's, with a remark on anything unusual.
    [[nodiscard]] classroom::Work work() const;
};

struct Standing {
    /// If a student is given, only that one's marks are read.
    explicit Standing(Lesson& lesson, const std::optional<Student>& only = {});

    [[nodiscard]] const Mark& of(const Student& student, const StoredTask& task) const {
        return marks.at({student.number, task.name()});
    }

    /// Gives the marks of these tasks, which the gradebook points to. Its students are in the order
    /// of `students`.
    [[nodiscard]] classroom::Gradebook gradebook(const std::vector<StoredTask>& chosen) const;

    std::vector<StoredTask> tasks;
    /// The removed students are left out.
    std::vector<Student> students;
    std::map<Place, Mark> marks;
};

}  // namespace trojka::serve
