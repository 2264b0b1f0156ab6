#include "trojka/serve/standing.hpp"

namespace trojka::serve {
namespace {

struct Cell {
    classroom::Work work;
    Id counted = 0;
    /// Whether a submission with no score could still raise the points.
    bool is_waiting = false;

    void add(const Submission& submission) {
        const bool has_score =
            submission.work && submission.work->status != judge::Status::ungraded;
        is_waiting = is_waiting || !has_score;
        if (!has_score && counted != 0) return;
        work = has_score ? *submission.work : classroom::Work{judge::Status::ungraded};
        counted = submission.id;
    }
};

}  // namespace

Standing::Standing(Lesson& lesson, const classroom::Tasks& tasks)
    : students(lesson.students()), marks{tasks} {
    std::map<std::pair<Id, std::string>, Cell> cells;
    for (const Submission& one : lesson.best_submissions()) cells[{one.student, one.task}].add(one);
    for (const Student& enrolled : students) {
        classroom::StudentMarks student{static_cast<const classroom::Student&>(enrolled)};
        counted.emplace_back();
        for (const task::Task* task : tasks) {
            Cell& cell = cells[{enrolled.number, task->facts.name}];
            // The coach may have changed the task since the submission was judged.
            cell.work.subtasks.resize(task->subtasks.size());
            if (cell.is_waiting && cell.work.points < task::rounded(task->max_points()))
                student.is_incomplete = true;
            student.by_task.push_back(cell.work);
            counted.back().push_back(cell.counted);
        }
        marks.students.push_back(std::move(student));
    }
}

}  // namespace trojka::serve
