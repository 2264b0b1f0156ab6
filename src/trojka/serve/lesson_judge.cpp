#include "trojka/serve/lesson_judge.hpp"

#include <thread>

#include "trojka/report/console.hpp"
#include "trojka/report/wording.hpp"
#include "trojka/serve/phrases.hpp"
#include "trojka/stress/stress.hpp"

namespace trojka::serve {

using judge::Status;
using submission::Result;
using submission::Tests;

LessonJudge::LessonJudge(Lesson& stored, const std::deque<judge::RunnableTask>& served,
                         const judge::Settings& settings, Tests shown, Language language)
    : lesson(stored),
      tasks(classroom::pointers_to(served)),
      tests(shown),
      served_(served),
      options_{settings, true, true},
      language_(language),
      queue_(settings.jobs) {
    // Whole submissions run side by side, since compiling takes one core.
    options_.settings.jobs = 1;
    for (const Submission& submission : lesson.unfinished()) {
        if (task_named(submission.task) != nullptr) add(submission);
    }
}

const judge::RunnableTask* LessonJudge::task_named(const std::string& name) const {
    const auto found =
        std::ranges::find(served_, name, [](const task::Task& task) { return task.facts.name; });
    return found == served_.end() ? nullptr : &*found;
}

void LessonJudge::add(const Submission& submission) {
    if (submission.is_outdated)
        return enqueue(submission, FairQueue::Kind::rejudging, &LessonJudge::score);
    if (submission.work && submission.work->status != Status::ungraded)
        return enqueue(submission, FairQueue::Kind::follow_up, &LessonJudge::add_help);
    enqueue(submission, FairQueue::Kind::submission, &LessonJudge::score);
}

bool LessonJudge::find_counterexample(const Submission& submission) {
    const std::lock_guard lock(mutex_);
    const auto [place, is_new] = searches_.emplace(submission.student, submission.id);
    if (is_new)
        queue_.add(submission.student, FairQueue::Kind::follow_up,
                   [this, submission] { search(submission); });
    return place->second == submission.id;
}

bool LessonJudge::has_started(Id submission) const {
    const std::lock_guard lock(mutex_);
    return started_.contains(submission);
}

bool LessonJudge::is_searching(const Submission& submission) const {
    const std::lock_guard lock(mutex_);
    const auto found = searches_.find(submission.student);
    return found != searches_.end() && found->second == submission.id;
}

std::optional<Result> LessonJudge::students_result(const Submission& submission) const {
    std::optional<Result> result = lesson.result(submission);
    if (!result) return result;
    // The words of a checker that failed may quote a test too.
    if (result->judgement.status == Status::ungraded)
        result->judgement.cause = Message(phrases::judge_failed);
    return for_student(std::move(*result),
                       task_named(submission.task) == nullptr ? Tests::hidden : tests);
}

void LessonJudge::enqueue(const Submission& submission, FairQueue::Kind kind,
                          void (LessonJudge::*step)(Submission)) {
    queue_.add(submission.student, kind, [this, step, own = submission]() mutable {
        std::unique_lock lock(mutex_);
        started_.insert(own.id);
        lock.unlock();
        try {
            (this->*step)(own);
        } catch (const std::exception& error) {
            report::print_diagnostic(
                Message(phrases::is_ungraded, std::to_string(own.id), message_of(error)),
                language_);
            own.is_done = true;
            store(own, {judge::not_judged(*task_named(own.task), Status::ungraded,
                                          Message(phrases::our_fault, message_of(error)))});
        }
    });
}

void LessonJudge::score(Submission submission) {
    const judge::RunnableTask& task = *task_named(submission.task);
    // A score does not wait for its notes, but a run on the samples is short and has no score.
    submission::Options options{options_.settings, false, submission.is_trial};
    if (submission.is_trial) {
        if (task.samples.empty()) throw UsageError(phrases::no_samples);
        for (const task::Test& sample : task.samples) options.only.emplace_back(&sample, 0);
    }
    const Result result =
        submission::evaluate(task, {submission.filename, lesson.source(submission.id)}, options);
    submission.is_done = submission.is_trial || result.judgement.has_full_marks();
    store(submission, result);
    if (!submission.is_done)
        enqueue(submission,
                submission.is_outdated ? FairQueue::Kind::rejudging : FairQueue::Kind::follow_up,
                &LessonJudge::add_help);
}

void LessonJudge::add_help(Submission submission) {
    Result result = lesson.result(submission).value();
    submission::add_help(*task_named(submission.task), options_, result, Tests::hidden);
    submission.is_done = true;
    store(submission, result, true);
}

/// A full disk is waited out, since the work that was done would otherwise be lost.
void LessonJudge::store(const Submission& submission, const Result& result, bool is_amended) {
    for (bool is_first = true;; is_first = false) {
        try {
            lesson.set_result(submission, result, is_amended);
            break;
        } catch (const StorageFault& fault) {
            if (is_first)
                report::print_diagnostic(Message(phrases::not_stored_yet, fault.message()),
                                         language_);
            std::this_thread::sleep_for(std::chrono::seconds(1));
        }
    }
    const std::lock_guard lock(mutex_);
    if (submission.is_done) started_.erase(submission.id);
}

document::Document LessonJudge::counterexample(const Submission& submission) {
    constexpr double seconds = 10;
    const judge::RunnableTask& task = *task_named(submission.task);
    const Result result = students_result(submission).value();
    stress::Report found = stress::stress(
        task, submission::build(task, result.source, options_.settings),
        {.judge = options_.settings, .seconds = seconds, .only_samples = tests == Tests::hidden});
    if (found.failing) {
        found.failing->result = submission::for_student(found.failing->result, Tests::open);
        return report::stress_document(task, found, false);
    }
    // The search may run out of time before it reaches a test that only a large input fails.
    if (result.failure) return report::titled_failure(*result.failure);
    if (tests == Tests::open) return report::stress_document(task, found, false);
    return {{document::Paragraph{Message(phrases::only_hidden_fail)}}};
}

void LessonJudge::search(const Submission& submission) {
    try {
        lesson.set_counterexample(submission.id, tests, counterexample(submission));
    } catch (const std::exception& error) {
        // Nothing is stored, so the student can ask again.
        report::print_diagnostic(
            Message(phrases::search_failed, std::to_string(submission.id), message_of(error)),
            language_);
    }
    const std::lock_guard lock(mutex_);
    searches_.erase(submission.student);
}

}  // namespace trojka::serve
