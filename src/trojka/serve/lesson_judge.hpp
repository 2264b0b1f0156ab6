// Evaluates a lesson's submissions in turn, and stores what it finds.
#pragma once

#include <deque>
#include <map>
#include <mutex>
#include <set>

#include "trojka/serve/fair_queue.hpp"
#include "trojka/serve/lesson.hpp"
#include "trojka/submission/evaluate.hpp"

namespace trojka::serve {

/// Threads may share this object.
class LessonJudge {
public:
    /// Carries on with whatever the lesson has not finished. `language` is the coach's.
    LessonJudge(Lesson& stored, const std::deque<judge::RunnableTask>& served,
                const judge::Settings& settings, submission::Tests shown, Language language);

    /// Gives null if no such task is served.
    [[nodiscard]] const judge::RunnableTask* task_named(const std::string& name) const;

    /// Takes a submission that is stored, and whose task is served.
    void add(const Submission& submission);

    /// Looks for a small failing input. Returns false if the student is already waiting for one.
    bool find_counterexample(const Submission& submission);

    [[nodiscard]] bool has_started(Id submission) const;
    [[nodiscard]] bool is_searching(const Submission& submission) const;

    /// Gives what the student may see of the latest result. It is made at each request, so opening
    /// or hiding the tests also applies to earlier submissions.
    [[nodiscard]] std::optional<submission::Result> students_result(
        const Submission& submission) const;

    Lesson& lesson;
    const classroom::Tasks tasks;
    const submission::Tests tests;

private:
    void score(Submission submission);
    void add_help(Submission submission);
    void search(const Submission& submission);
    [[nodiscard]] document::Document counterexample(const Submission& submission);
    void store(const Submission& submission, const submission::Result& result,
               bool is_amended = false);

    /// If the step fails, the submission is stored as ungraded.
    void enqueue(const Submission& submission, FairQueue::Kind kind,
                 void (LessonJudge::*step)(Submission));

    const std::deque<judge::RunnableTask>& served_;
    submission::Options options_;
    Language language_;
    mutable std::mutex mutex_;
    std::set<Id> started_;
    /// The submission that each student has asked a counterexample for.
    std::map<Id, Id> searches_;
    FairQueue queue_;
};

}  // namespace trojka::serve
