#include "trojka/judge/judge.hpp"

#include <algorithm>
#include <mutex>

#include "trojka/judge/failure.hpp"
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

}  // namespace

Judgement not_judged(const task::Task& task, Status status, Message cause) {
    Judgement judgement{status, std::move(cause)};
    for (const task::Subtask& subtask : task.facts.subtasks)
        judgement.subtasks.push_back({{}, subtask.points});
    return judgement;
}

Judgement judge(const sandbox::Sandbox& sandbox, const task::Task& task, languages::Program program,
                const Settings& settings, const Progress& progress, const Observer& observe) {
    if (!program.error.empty()) {
        return not_judged(task, Status::compile_error, program.error);
    }
    const TestRunner runner(sandbox, task, std::move(program), settings);
    Judgement judgement = not_judged(task, Status::judged, {});
    judgement.conditions = runner.conditions();
    const task::Suite& suite = task.suite();
    const Scoring scoring = task.facts.scoring;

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
    const auto rank_of = [&](std::size_t index) {
        const Slot& slot = slots[index];
        return std::tuple(slot.subtask, (*slot.results)[slot.index].score, index);
    };
    os::in_parallel(slots.size(), settings.jobs, [&](std::size_t index) {
        const Slot& slot = slots[index];
        std::unique_lock lock(mutex);
        if (!follows_a_zero(slot)) {
            lock.unlock();
            TestRun run = runner.run(*slot.test);
            lock.lock();
            (*slot.results)[slot.index] = run.result;
            if (observe) observe(*slot.test, run);
            if (run.result.outcome != TestOutcome::accepted &&
                (first_failed == slots.size() || rank_of(index) < rank_of(first_failed))) {
                first_failed = index;
                first_failure = std::move(run);
            }
        }
        if (progress) progress(++done, slots.size());
    });

    for (const Slot& slot : slots) {
        TestResult& result = (*slot.results)[slot.index];
        // A test may have started before the zero was known. It still counts as skipped.
        if (follows_a_zero(slot)) result = {};
        result.name = slot.test->name;
    }
    for (SubtaskResult& subtask : judgement.subtasks) subtask.points = points_for(subtask, scoring);
    if (settings.explain && first_failed < slots.size()) {
        judgement.first_failure = failure_of(task, *slots[first_failed].test, first_failure);
        judgement.first_failure->subtask = slots[first_failed].subtask;
    }
    return judgement;
}

}  // namespace trojka::judge
