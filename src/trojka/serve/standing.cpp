#include "trojka/serve/standing.hpp"

#include "trojka/report/wording.hpp"
#include "trojka/serve/phrases.hpp"

namespace trojka::serve {

using judge::Status;

void Mark::add(const Submission& submission) {
    if (submission.costs_an_attempt()) ++attempts;
    has_late_work = has_late_work || submission.is_late;
    if (!submission.counts()) return;
    const bool had_a_score =
        judged.status == Status::judged || judged.status == Status::compile_error;
    if (!submission.has_score()) {
        lacks_a_score = true;
        is_pending = is_pending || !submission.is_done;
        if (had_a_score) return;
        judged.status = Status::ungraded;
        counted = submission.id;
        return;
    }
    const classroom::Work& work = *submission.work;
    if (submission.earlier_points) {
        before = std::max(before, submission.earlier_points);
        after = std::max(after, work.points);
    }
    const auto rank_of = [](const classroom::Work& one) {
        return std::pair(one.points, one.status == Status::judged);
    };
    if (had_a_score && rank_of(work) < rank_of(judged)) return;
    judged = work;
    counted = submission.id;
}

classroom::Work Mark::work() const {
    classroom::Work work = judged;
    if (ruling) {
        work.remark = Message(phrases::judges_mark, report::mark_of(work.status, work.points));
        work.status = Status::judged;
        work.points = ruling->points;
    } else if (is_pending) {
        work.remark = Message(phrases::pending);
    } else if (has_moved() && after == work.points) {
        work.remark = Message(phrases::earlier_mark, report::points_of(*before));
    } else if (has_late_work) {
        work.remark = Message(phrases::has_late_work);
    }
    return work;
}

Standing::Standing(Lesson& lesson, const std::optional<Student>& only)
    : tasks(lesson.tasks()), students(only ? std::vector{*only} : lesson.students()) {
    if (!only) std::erase_if(students, std::mem_fn(&Student::is_removed));
    for (const Student& student : students) {
        for (const StoredTask& task : tasks)
            marks[{student.number, task.name()}].closes = task.closes;
    }
    for (const auto& [place, closes] : lesson.extensions()) {
        Mark& mark = marks[place];
        mark.extension = closes;
        if (!mark.closes.empty()) mark.closes = std::max(mark.closes, closes);
    }
    for (const auto& [place, ruling] : lesson.rulings()) marks[place].ruling = ruling;
    lesson.visit_submissions(only ? std::optional(only->number) : std::nullopt,
                             [&](const Submission& one) {
                                 marks[{one.student, one.task}].add(one);
                             });
}

classroom::Gradebook Standing::gradebook(const std::vector<StoredTask>& chosen) const {
    classroom::Gradebook book;
    for (const Student& student : students)
        book.students.push_back({static_cast<const classroom::Student&>(student)});
    for (const StoredTask& task : chosen) {
        book.tasks.push_back(&task.outline);
        bool has_work = false;
        for (auto row = book.students.begin(); const Student& student : students) {
            const Mark& mark = of(student, task);
            const classroom::Work& work = row->by_task.emplace_back(mark.work());
            if (mark.lacks_a_score && !mark.ruling && work.points < task.max_points())
                row->is_incomplete = true;
            has_work = has_work || work.status != Status::missing;
            ++row;
        }
        if (!has_work && !task.has_opened()) book.points_to_come += task.max_points();
    }
    return book;
}

}  // namespace trojka::serve
