#include "trojka/serve/jury.hpp"

#include "trojka/cli/presenting.hpp"
#include "trojka/cli/printing.hpp"
#include "trojka/report/html.hpp"
#include "trojka/report/wording.hpp"
#include "trojka/serve/disclosure.hpp"
#include "trojka/serve/phrases.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::serve {
namespace {

using classroom::Result;
using judge::Status;

/// A full disk is waited out, since the work that was done would otherwise be lost.
void until_stored(const std::function<void()>& write) {
    for (bool is_first = true;; is_first = false) {
        try {
            return write();
        } catch (const StorageFault& fault) {
            if (is_first)
                cli::print_diagnostic(std::string("cannot store a result yet: ") + fault.what());
            std::this_thread::sleep_for(std::chrono::seconds(1));
        }
    }
}

std::function<std::string(Language)> fragment(const report::ShownResult& result) {
    return [result](Language language) { return report::result_fragment(result, language).markup; };
}

}  // namespace

Jury::Jury(Lesson& stored, classroom::Tasks served, const classroom::Examiner& examiner,
           unsigned jobs, bool are_tests_open)
    : lesson(stored),
      tasks(std::move(served)),
      opens_tests(are_tests_open),
      examiner_(examiner),
      turns_(jobs) {
    for (const Submission& submission : lesson.unfinished()) {
        if (task_named(submission.task) != nullptr) add(submission);
    }
}

const task::Task* Jury::task_named(const std::string& name) const {
    const auto found =
        std::ranges::find(tasks, name, [](const task::Task* task) { return task->facts.name; });
    return found == tasks.end() ? nullptr : *found;
}

void Jury::add(const Submission& submission) {
    turns_.add(submission.student, guarded(submission, [this, submission] {
                   std::unique_lock lock(mutex_);
                   started_.insert(submission.id);
                   lock.unlock();
                   submission.is_trial ? try_samples(submission) : score(submission);
               }));
}

bool Jury::find_counterexample(const Submission& submission) {
    const std::lock_guard lock(mutex_);
    const auto [place, is_new] = searches_.emplace(submission.student, submission.id);
    if (is_new)
        turns_.add_follow_up(submission.student, [this, submission] { search(submission); });
    return place->second == submission.id;
}

bool Jury::has_started(Id submission) const {
    const std::lock_guard lock(mutex_);
    return started_.contains(submission);
}

bool Jury::is_searching(const Submission& submission) const {
    const std::lock_guard lock(mutex_);
    const auto found = searches_.find(submission.student);
    return found != searches_.end() && found->second == submission.id;
}

Turns::Work Jury::guarded(const Submission& submission, const std::function<void()>& work) {
    return [this, submission, work] {
        try {
            work();
        } catch (const std::exception& error) {
            cli::print_diagnostic("submission " + std::to_string(submission.id) +
                                  " is ungraded: " + error.what());
            Submission ungraded = submission;
            ungraded.is_done = true;
            store(ungraded,
                  {judge::not_judged(*task_named(submission.task), Status::ungraded,
                                     Message(phrases::our_fault, text::printable(error.what())))});
        }
    };
}

languages::Program Jury::program_of(const Submission& submission) {
    return examiner_.compiler.build_source(submission.filename,
                                           lesson.text(submission.id, Text::source).value(),
                                           task_named(submission.task)->facts.macro);
}

void Jury::score(Submission submission) {
    const task::Task& task = *task_named(submission.task);
    Result result = examiner_.judge(task, submission.filename,
                                    lesson.text(submission.id, Text::source).value());
    submission.is_done = result.judgement.has_full_marks();
    store(submission, result);
    if (submission.is_done) return;
    submission.is_done = true;
    turns_.add_follow_up(submission.student,
                         guarded(submission, [this, &task, submission, result]() mutable {
                             result.help = examiner_.help(task, result);
                             store(submission, result);
                         }));
}

void Jury::try_samples(Submission submission) {
    const task::Task& task = *task_named(submission.task);
    const languages::Program program = program_of(submission);
    const bool compiles = program.error.empty();
    Result result{
        judge::not_judged(task, compiles ? Status::judged : Status::compile_error, program.error)};
    result.source = program.source;
    document::Document runs;
    diagnose::SmallestFailures failures;
    if (compiles) {
        const judge::TestRunner runner(examiner_.sandbox, task, program, examiner_.settings);
        result.judgement.conditions = runner.conditions();
        runs = cli::run_tests(runner, task, cli::samples_of(task), failures,
                              [&](const cli::ChosenTest& /*test*/, judge::TestRun& run) {
                                  result.judgement.samples.push_back(run.result);
                                  run.result.drop_reason_for_judges();
                              });
    }
    result.help.notes =
        diagnose::diagnose(
            {examiner_.sandbox, examiner_.compiler, task, program, examiner_.settings}, failures)
            .notes;
    submission.is_done = true;
    store(submission, result, runs);
}

void Jury::store(Submission submission, const Result& result, const document::Document& runs) {
    submission.work = classroom::work_of(result);
    const auto judgement_in = [&](Language language) {
        return stored_judgement(result, language)
            .dump(-1, ' ', false, Json::error_handler_t::replace);
    };
    const auto report_in = fragment({result.judgement, result.help.notes, result.source, runs});
    until_stored([&] {
        lesson.set_result(submission, {{Text::judgement, judgement_in}, {Text::report, report_in}});
    });
    const std::lock_guard lock(mutex_);
    if (submission.is_done) started_.erase(submission.id);
}

void Jury::search(const Submission& submission) {
    constexpr double seconds = 10;
    const task::Task& task = *task_named(submission.task);
    try {
        const languages::Program program = program_of(submission);
        stress::Report found = stress::stress(
            examiner_.sandbox, task, program,
            {.judge = examiner_.settings, .seconds = seconds, .only_samples = !opens_tests});
        if (found.failing) found.failing->result.drop_reason_for_judges();
        // The search may run out of time before it reaches a test that only a large input fails.
        std::optional<judge::Failure> failure;
        if (!found.failing)
            failure =
                examiner_.help(task, examiner_.judge(task, submission.filename, program.source))
                    .smallest_failure;
        if (failure) failure->result.drop_reason_for_judges();
        const bool is_hidden = !found.failing && !opens_tests && (!failure || failure->subtask > 0);
        document::Document words;
        if (is_hidden) {
            words.paragraph(phrases::only_hidden_fail);
        } else {
            words = failure ? report::titled_failure(*failure)
                            : cli::stress_document(task, found, false);
        }
        lesson.add_texts(submission.id,
                         {{counterexample_kind(), fragment({.failing_input = words})}});
    } catch (const std::exception& error) {
        // Nothing is stored, so the student can ask again.
        cli::print_diagnostic("no failing input for submission " + std::to_string(submission.id) +
                              ": " + error.what());
    }
    const std::lock_guard lock(mutex_);
    searches_.erase(submission.student);
}

}  // namespace trojka::serve
