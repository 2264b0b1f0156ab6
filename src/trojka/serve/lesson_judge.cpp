#include "trojka/serve/lesson_judge.hpp"

#include <thread>

#include "trojka/diagnose/phrases.hpp"
#include "trojka/report/console.hpp"
#include "trojka/report/wording.hpp"
#include "trojka/serve/phrases.hpp"
#include "trojka/stress/stress.hpp"
#include "trojka/submission/secrecy.hpp"

namespace trojka::serve {
namespace {

using judge::Status;
using submission::Result;
using submission::Tests;

Result ungraded(const task::Task& task, const Message& cause) {
    return {judge::not_judged(task, Status::ungraded, Message(phrases::our_fault, cause))};
}

document::Document counterexample(const Served& served, const Result& result, Tests tests) {
    constexpr double seconds = 10;
    const judge::RunnableTask& task = served.task;
    stress::Report found = stress::stress(
        task, submission::build(task, result.source, served.settings),
        {.judge = served.settings, .seconds = seconds, .only_samples = tests == Tests::hidden});
    if (found.failing) {
        found.failing->result = submission::for_student(found.failing->result, Tests::open);
        document::Document document;
        document.paragraph(report::phrases::fails_here);
        document.add(report::failure_document(
            submission::without_secret(judge::explained(task, found.test, *found.failing),
                                       submission::secret_of(task, result.source.path))));
        return document;
    }
    // The search may run out of time before it reaches a test that only a large input fails.
    if (result.failure) return report::titled_failure(*result.failure);
    if (tests == Tests::open) return report::stress_document(task, found, false);
    return {{document::Paragraph{Message(phrases::only_hidden_fail)}}};
}

}  // namespace

Result as_told_to_a_student(Result result, Tests tests) {
    // The words of a checker that failed may quote a test too.
    if (result.judgement.status == Status::ungraded)
        result.judgement.cause = Message(phrases::judge_failed);
    result.judgement.conditions.assumed = {};
    for (diagnose::Note& note : result.notes) {
        for (Message* const words : {&note.message, &note.fixed_words}) {
            if (words->phrase() == &diagnose::phrases::uses_files)
                *words = Message(diagnose::phrases::remove_files, words->arguments().at(0));
            if (words->phrase() == &diagnose::phrases::or_relax_the_task) *words = note.fixed_words;
        }
    }
    return for_student(without_secret(std::move(result)), tests);
}

LessonJudge::LessonJudge(Lesson& lesson, Shelf& shelf, FairQueue& queue, Language language)
    : lesson_(lesson), shelf_(shelf), queue_(queue), language_(language) {
    // This is done before any request, so that what a fault left ungraded is not shown as done.
    for (const std::string& task : shelf_.names()) take_up_news(task);
    watcher_ = std::jthread([this](const std::stop_token& stop) { watch(stop); });
}

void LessonJudge::take_up_news(const std::string& task) {
    if (!shelf_.take_news(task)) return;
    for (const Submission& submission : lesson_.take_up_unfinished(task)) add(submission);
}

void LessonJudge::watch(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        std::this_thread::sleep_for(std::chrono::seconds(1));
        for (const std::string& task : shelf_.names()) {
            try {
                shelf_.current(task);
                take_up_news(task);
            } catch (const StorageFault&) {
                shelf_.doubt(task);
            }
        }
    }
}

void LessonJudge::add(const Submission& submission, bool has_yielded) {
    using Kind = FairQueue::Kind;
    const std::lock_guard lock(mutex_);
    if (!queued_.emplace(submission.id, false).second) return;
    Kind kind = Kind::submission;
    if (submission.work)
        kind = submission.has_score() && !submission.earlier_points && !has_yielded
                   ? Kind::follow_up
                   : Kind::rejudging;
    queue_.add(submission.student, kind, [this, id = submission.id] { take_turn(id); });
}

void LessonJudge::judge_again(const std::string& task) {
    lesson_.outdate(task);
    shelf_.doubt(task);
}

bool LessonJudge::find_counterexample(const Submission& submission, Tests tests) {
    const std::lock_guard lock(mutex_);
    const auto [place, is_new] = searches_.emplace(submission.student, submission.id);
    if (is_new)
        queue_.add(submission.student, FairQueue::Kind::follow_up,
                   [this, submission, tests] { search(submission, tests); });
    return place->second == submission.id;
}

bool LessonJudge::has_started(Id submission) const {
    const std::lock_guard lock(mutex_);
    return queued_.contains(submission) && queued_.at(submission);
}

bool LessonJudge::is_searching(const Submission& submission) const {
    const std::lock_guard lock(mutex_);
    const auto found = searches_.find(submission.student);
    return found != searches_.end() && found->second == submission.id;
}

void LessonJudge::take_turn(Id id) try {
    std::unique_lock lock(mutex_);
    queued_[id] = true;
    lock.unlock();
    const std::string task = lesson_.submission(id).value().task;
    const bool has_yielded = advance(id, task);
    lock.lock();
    queued_.erase(id);
    lock.unlock();
    // If the task cannot be opened, the watcher takes the work up when it can.
    const Submission after = lesson_.submission(id).value();
    if (!after.is_done && shelf_.state_of(task).problem.empty()) add(after, has_yielded);
} catch (const std::exception& error) {
    report::print_diagnostic(Message(phrases::is_ungraded, std::to_string(id), message_of(error)),
                             language_);
    const std::lock_guard lock(mutex_);
    queued_.erase(id);
}

bool LessonJudge::advance(Id id, const std::string& task) {
    for (bool is_first_try = true;; is_first_try = false) {
        // The task comes first, since reading it may outdate the submission.
        const std::shared_ptr<const Served> served = shelf_.current(task);
        Submission submission = lesson_.submission(id).value();
        if (submission.is_done || (!served && submission.work)) return false;
        bool has_yielded = false;
        const Result result =
            served ? next_result(*served, submission, has_yielded)
                   : ungraded(lesson_.task(task).value().outline, shelf_.state_of(task).problem);
        // A file that changed meanwhile may have been read half written. One that never rests, such
        // as a log, must not hold every result back.
        const std::shared_ptr<const Served> after = shelf_.current(task);
        if (after != served &&
            (is_first_try || !served || !after || after->edition != served->edition))
            continue;
        const bool is_amended = submission.has_score();
        submission.is_done = (is_amended && !has_yielded) || result.judgement.has_full_marks() ||
                             result.judgement.status == Status::ungraded;
        store(submission, result, is_amended);
        return has_yielded;
    }
}

Result LessonJudge::next_result(const Served& served, const Submission& submission,
                                bool& has_yielded) {
    if (submission.has_score()) {
        Result result = lesson_.result(submission).value();
        submission::Options options{served.settings, true, true};
        options.must_yield = [this] { return queue_.has_waiting_submission(); };
        has_yielded = !submission::add_help(served.task, options, result, Tests::hidden);
        return result;
    }
    try {
        return submission::evaluate(
            served.task, {submission.filename, lesson_.source(submission.id)}, {served.settings});
    } catch (const std::exception& error) {
        report::print_diagnostic(
            Message(phrases::is_ungraded, std::to_string(submission.id), message_of(error)),
            language_);
        return ungraded(served.task, message_of(error));
    }
}

/// A full disk is waited out, since the work that was done would otherwise be lost.
void LessonJudge::store(const Submission& submission, const Result& result, bool is_amended) {
    for (bool is_first = true;; is_first = false) {
        try {
            return lesson_.set_result(submission, result, is_amended);
        } catch (const StorageFault& fault) {
            if (is_first)
                report::print_diagnostic(Message(phrases::not_stored_yet, fault.message()),
                                         language_);
            std::this_thread::sleep_for(std::chrono::seconds(1));
        }
    }
}

void LessonJudge::search(const Submission& submission, Tests tests) {
    try {
        if (const std::shared_ptr<const Served> served = shelf_.current(submission.task)) {
            const Result result = as_told_to_a_student(lesson_.result(submission).value(), tests);
            lesson_.set_counterexample(submission, tests, counterexample(*served, result, tests));
        }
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
