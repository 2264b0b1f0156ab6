#include "trojka/judge/judge.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "trojka/os/parallel.hpp"

namespace trojka::judge {
namespace {

/// One test of the samples, which are subtask 0, or of a subtask.
struct Slot {
    std::size_t subtask;
    std::size_t index;
};

/// Keeps the results of a judgement that is under way, and knows which tests can no longer matter.
class Tally {
public:
    Tally(const task::Task& task, bool all_tests) : task_(task), all_tests_(all_tests) {
        for (std::size_t subtask = 0; subtask <= task_.subtasks.size(); ++subtask) {
            results.emplace_back(task.tests_of(subtask).size());
            for (std::size_t index = 0; index < results.back().size(); ++index)
                slots.push_back({subtask, index});
        }
        first_failed_.assign(results.size(), SIZE_MAX);
    }

    void record(Slot slot, const TestResult& result) {
        results[slot.subtask][slot.index] = result;
        if (!result.mark().passed())
            first_failed_[slot.subtask] = std::min(first_failed_[slot.subtask], slot.index);
    }

    [[nodiscard]] bool is_needless(Slot slot) const {
        if (slot.subtask == 0 || all_tests_) return false;
        const task::Subtask& subtask = task_.subtasks[slot.subtask - 1];
        if (subtask.scoring != task::Scoring::each_test && first_failed_[slot.subtask] < slot.index)
            return true;
        return std::ranges::any_of(
            subtask.needs, [&](std::size_t needed) { return first_failed_[needed] != SIZE_MAX; });
    }

    std::vector<Slot> slots;
    std::vector<std::vector<TestResult>> results;

private:
    const task::Task& task_;
    bool all_tests_;
    std::vector<std::size_t> first_failed_;
};

void add_points(Judgement& judgement, const RunnableTask& task) {
    const task::Points points = task.points(judgement.marks());
    for (std::size_t index = 0; index < points.subtasks.size(); ++index)
        judgement.subtasks[index].points = task::rounded(points.subtasks[index]);
    judgement.points = task::rounded(points.total);
}

}  // namespace

task::Marks Judgement::marks() const {
    task::Marks marks;
    const auto add = [&](const std::vector<TestResult>& tests) {
        marks.emplace_back();
        for (const TestResult& test : tests) marks.back().push_back(test.mark());
    };
    add(samples);
    for (const SubtaskResult& subtask : subtasks) add(subtask.tests);
    return marks;
}

Judgement not_judged(const task::Task& task, Status status, Message cause) {
    Judgement judgement{status, std::move(cause)};
    for (const task::Subtask& subtask : task.subtasks)
        judgement.subtasks.push_back({0, task::rounded(subtask.points)});
    judgement.max_points = task::rounded(task.max_points());
    return judgement;
}

Judgement judge(const RunnableTask& task, languages::Program program, const Settings& settings,
                const Progress& progress, const Observer& observe) {
    if (!program.error.empty()) return not_judged(task, Status::compile_error, program.error);
    const TestRunner runner(task, std::move(program), settings);
    Tally tally(task, settings.all_tests);

    std::mutex mutex;
    std::size_t done = 0;
    std::map<std::string_view, Slot> by_identity;
    os::in_parallel(tally.slots.size(), settings.jobs, [&](std::size_t number) {
        const Slot slot = tally.slots[number];
        const task::Test& test = task.tests_of(slot.subtask)[slot.index];
        std::unique_lock lock(mutex);
        if (const auto same = by_identity.find(test.identity); same != by_identity.end()) {
            tally.record(slot, tally.results[same->second.subtask][same->second.index]);
        } else if (!tally.is_needless(slot)) {
            lock.unlock();
            const TestRun run = runner.run(test);
            lock.lock();
            tally.record(slot, run.result);
            if (observe) observe(test, slot.subtask, run);
            if (!test.identity.empty()) by_identity.emplace(test.identity, slot);
        }
        if (progress) progress(++done, tally.slots.size());
    });

    for (const Slot slot : tally.slots) {
        // A test may have started before it was known to be needless. It still counts as skipped.
        if (tally.is_needless(slot)) tally.record(slot, {});
        tally.results[slot.subtask][slot.index].name = task.tests_of(slot.subtask)[slot.index].name;
    }
    Judgement judgement = not_judged(task, Status::judged, {});
    judgement.conditions = runner.conditions();
    for (std::size_t number = 0; number < tally.results.size(); ++number)
        judgement.tests_of(number) = std::move(tally.results[number]);
    add_points(judgement, task);
    return judgement;
}

}  // namespace trojka::judge
