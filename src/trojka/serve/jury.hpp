// Judges a lesson's submissions in turn, and stores what it finds.
#pragma once

#include <set>

#include "trojka/classroom/examiner.hpp"
#include "trojka/serve/lesson.hpp"
#include "trojka/serve/turns.hpp"

namespace trojka::serve {

/// Threads may share a jury.
class Jury {
public:
    /// Carries on with whatever the lesson has not finished.
    Jury(Lesson& stored, classroom::Tasks served, const classroom::Examiner& examiner,
         unsigned jobs, bool are_tests_open);

    /// Gives null if no such task is served.
    [[nodiscard]] const task::Task* task_named(const std::string& name) const;

    /// Takes a submission that is stored, and whose task is served.
    void add(const Submission& submission);

    /// Looks for a small failing input. Returns false if the student is already waiting for one.
    bool find_counterexample(const Submission& submission);

    [[nodiscard]] bool has_started(Id submission) const;
    [[nodiscard]] bool is_searching(const Submission& submission) const;

    /// Gives the kind of failing input that students may ask for and see.
    [[nodiscard]] Text counterexample_kind() const {
        return opens_tests ? Text::counterexample : Text::students_counterexample;
    }

    Lesson& lesson;
    const classroom::Tasks tasks;
    /// Whether students may see the scored tests, and not only the samples.
    const bool opens_tests;

private:
    void score(Submission submission);
    void try_samples(Submission submission);
    void search(const Submission& submission);
    void store(Submission submission, const classroom::Result& result,
               const document::Document& runs = {});
    [[nodiscard]] languages::Program program_of(const Submission& submission);
    /// Makes a job of the work. If the work fails, the submission is stored as ungraded.
    Turns::Work guarded(const Submission& submission, const std::function<void()>& work);

    const classroom::Examiner& examiner_;
    mutable std::mutex mutex_;
    std::set<Id> started_;
    /// The submission that each student has asked a counterexample for.
    std::map<Id, Id> searches_;
    Turns turns_;
};

}  // namespace trojka::serve
