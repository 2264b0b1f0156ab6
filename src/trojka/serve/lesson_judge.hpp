// Evaluates a lesson's submissions in turn, and stores what it finds.
#pragma once

#include <map>
#include <mutex>

#include "trojka/serve/fair_queue.hpp"
#include "trojka/serve/shelf.hpp"
#include "trojka/submission/evaluate.hpp"

namespace trojka::serve {

/// Leaves what a student may see of a result, without the advice that only a coach can act on.
submission::Result as_told_to_a_student(submission::Result result, submission::Tests tests);

/// Threads may share this object.
class LessonJudge {
public:
    /// Carries on with whatever the lesson has not finished, and watches the tasks for changes.
    /// `language` is the coach's.
    LessonJudge(Lesson& lesson, Shelf& shelf, FairQueue& queue, Language language);

    /// Takes a submission that is stored and not done. One whose notes gave way to other work waits
    /// until nobody else does.
    void add(const Submission& submission, bool has_yielded = false);

    /// Has all of a task's submissions judged again, behind the students' new work.
    void judge_again(const std::string& task);

    /// Looks for a small failing input. Returns false if the student is already waiting for one.
    bool find_counterexample(const Submission& submission, submission::Tests tests);

    [[nodiscard]] bool has_started(Id submission) const;
    [[nodiscard]] bool is_searching(const Submission& submission) const;

private:
    void watch(const std::stop_token& stop);
    void take_up_news(const std::string& task);
    void take_turn(Id id);
    /// Gives the submission its score, or else its notes, under its task as that now is. Tells
    /// whether the notes gave way to other work.
    bool advance(Id id, const std::string& task);
    [[nodiscard]] submission::Result next_result(const Served& served, const Submission& submission,
                                                 bool& has_yielded);
    void store(const Submission& submission, const submission::Result& result, bool is_amended);
    void search(const Submission& submission, submission::Tests tests);

    Lesson& lesson_;
    Shelf& shelf_;
    FairQueue& queue_;
    Language language_;
    mutable std::mutex mutex_;
    /// Whether each submission in the queue has started. None is there twice.
    std::map<Id, bool> queued_;
    /// The submission that each student has asked a counterexample for.
    std::map<Id, Id> searches_;
    std::jthread watcher_;
};

}  // namespace trojka::serve
