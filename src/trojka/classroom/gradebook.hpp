// A class's marks, which every report is made from.
#pragma once

#include <algorithm>
#include <cmath>

#include "trojka/classroom/roll.hpp"
#include "trojka/classroom/similar.hpp"
#include "trojka/submission/result.hpp"

namespace trojka::classroom {

/// One student's work on one task.
struct Work {
    judge::Status status = judge::Status::missing;
    double points = 0;
    /// The points of each subtask, if the status is `judged`.
    std::vector<double> subtasks{};
    /// Loads the whole result.
    std::function<submission::Result()> result{};
    std::optional<submission::Cause> cause{};
    /// Loads the source that was graded, if there is one.
    std::function<submission::Source()> source{};
    /// A page shows these few words under the mark.
    Message remark{};
};

/// Sums a result up. The caller gives the way to load the result again, if there is one.
inline Work work_of(const submission::Result& result) {
    Work work{result.judgement.status, result.judgement.points, {}, {}, result.cause()};
    for (const judge::SubtaskResult& subtask : result.judgement.subtasks)
        work.subtasks.push_back(subtask.points);
    return work;
}

struct StudentMarks : Student {
    std::vector<Work> by_task{};
    std::vector<Unused> unused{};
    /// Whether something that was not graded could raise the total.
    bool is_incomplete = false;
    /// Whether a source was left because its name tells no task.
    bool has_unnamed_source = false;

    [[nodiscard]] bool has(judge::Status status) const {
        return std::ranges::count(by_task, status, &Work::status) > 0;
    }

    [[nodiscard]] double total() const {
        double sum = 0;
        for (const Work& work : by_task) sum += work.points;
        return task::rounded(sum);
    }
};

/// Two students whose sources for a task are alike. The pair has their places in the gradebook.
struct SimilarWork {
    std::size_t task;
    SimilarPair pair;
};

struct Gradebook {
    Tasks tasks;
    std::vector<StudentMarks> students{};
    /// The files that are no student's.
    std::vector<Unused> strays{};
    /// The maximum of the grade that reports add, if they add one.
    std::optional<double> out_of{};
    /// Whether this machine or a task's own program left something ungraded.
    bool had_fault = false;
    /// The points of tasks that nobody could try yet, which no grade is scaled by.
    double points_to_come = 0;
    /// The most alike come first. They are for the coach alone.
    std::vector<SimilarWork> similar{};

    /// Gives an empty source if none was graded.
    [[nodiscard]] HandedIn handed_in(std::size_t student, std::size_t task) const {
        const Work& work = students[student].by_task[task];
        const submission::Source source = work.source ? work.source() : submission::Source();
        return {students[student].label, source.path, source.text};
    }

    [[nodiscard]] double max_points() const {
        double sum = -points_to_come;
        for (const task::Task* task : tasks) sum += task::rounded(task->max_points());
        return sum;
    }

    /// Scales a total to hundredths of this maximum. A student with no hand-in or an incomplete
    /// total has no grade.
    [[nodiscard]] std::optional<double> grade_of(const StudentMarks& student, double most) const {
        if (student.is_incomplete || max_points() <= 0 ||
            !(student.has(judge::Status::judged) || student.has(judge::Status::compile_error)))
            return std::nullopt;
        return std::round(task::rounded(100 * most * student.total() / max_points())) / 100;
    }
};

}  // namespace trojka::classroom
