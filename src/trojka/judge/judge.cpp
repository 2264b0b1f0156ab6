#include "trojka/judge/judge.hpp"

#include <algorithm>
#include <mutex>

#include "trojka/judge/account.hpp"
#include "trojka/judge/phrases.hpp"
#include "trojka/os/parallel.hpp"

namespace trojka::judge {
namespace {

using task::Scoring;

struct Slot {
    const task::Test* test;
    std::vector<TestResult>* results;
    std::size_t index;
    bool skippable;
    std::size_t subtask;  // from 1, or 0 for a sample
};

bool scored_zero(const TestResult& result) {
    return result.outcome != TestOutcome::skipped && result.score == Score();
}

Score points_for(const SubtaskResult& subtask, Scoring scoring) {
    Score lowest(1, 1);
    Score sum;
    for (const TestResult& test : subtask.tests) {
        lowest = std::min(lowest, test.score);
        sum = sum + test.score;
    }
    const Score share = scoring == Scoring::lowest_test
                            ? lowest
                            : sum * Score(1, static_cast<int>(subtask.tests.size()));
    return share * Score(subtask.max_points, 1);
}

document::Document explained(const task::Task& task, const Slot& slot, const TestRun& attempt) {
    document::Document document;
    document.heading(slot.subtask == 0 ? phrases::failed_sample : phrases::failed_test,
                     slot.test->name(), slot.subtask);
    document.add(account_of(task, slot.test->input(), attempt));
    return document;
}

}  // namespace

Judgement not_judged(const task::Task& task, Status status, std::string message) {
    Judgement judgement{status, std::move(message)};
    for (const task::Subtask& subtask : task.facts().subtasks)
        judgement.subtasks.push_back({{}, subtask.points});
    return judgement;
}

Judgement judge(const sandbox::Sandbox& sandbox, const task::Suite& suite,
                languages::Program program, const Settings& settings, const Progress& progress) {
    if (!program.error.empty()) {
        return not_judged(suite.task, Status::compile_error, program.error.text(settings.language));
    }
    const TestRunner runner(sandbox, suite.task, std::move(program), settings);
    Judgement judgement =
        not_judged(suite.task, Status::judged, runner.describe_limits().text(settings.language));
    const Scoring scoring = suite.task.facts().scoring;

    std::vector<Slot> slots;
    const auto add = [&](const auto& tests, std::vector<TestResult>& results, std::size_t subtask) {
        const bool skippable =
            subtask > 0 && scoring == Scoring::lowest_test && !settings.all_tests;
        results.resize(tests.size());
        for (std::size_t index = 0; index < tests.size(); ++index)
            slots.push_back({&tests[index], &results, index, skippable, subtask});
    };
    add(suite.samples, judgement.samples, 0);
    for (std::size_t index = 0; index < suite.subtasks.size(); ++index) {
        add(suite.subtasks[index], judgement.subtasks[index].tests, index + 1);
    }
    const auto follows_a_zero = [](const Slot& slot) {
        return slot.skippable &&
               std::any_of(slot.results->data(), slot.results->data() + slot.index, scored_zero);
    };

    std::mutex mutex;
    std::size_t done = 0;
    std::size_t first_failed = slots.size();
    TestRun first_failure;
    os::in_parallel(slots.size(), settings.jobs, [&](std::size_t index) {
        const Slot& slot = slots[index];
        std::unique_lock lock(mutex);
        if (!follows_a_zero(slot)) {
            lock.unlock();
            TestRun attempt = runner.attempt(slot.test->input());
            lock.lock();
            (*slot.results)[slot.index] = attempt.result;
            if (attempt.result.outcome != TestOutcome::accepted && index < first_failed) {
                first_failed = index;
                first_failure = std::move(attempt);
            }
        }
        if (progress) progress(++done, slots.size());
    });

    for (const Slot& slot : slots) {
        TestResult& result = (*slot.results)[slot.index];
        // It may have started before the zero was known.
        if (follows_a_zero(slot))
            result = {.name = {}, .message = Message(phrases::skipped).text(settings.language)};
        result.name = slot.test->name();
    }
    for (SubtaskResult& subtask : judgement.subtasks) subtask.points = points_for(subtask, scoring);
    if (settings.explain && first_failed < slots.size()) {
        judgement.first_failure = explained(suite.task, slots[first_failed], first_failure);
    }
    return judgement;
}

}  // namespace trojka::judge
