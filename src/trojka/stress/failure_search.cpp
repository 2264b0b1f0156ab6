#include "trojka/stress/failure_search.hpp"

#include "trojka/os/parallel.hpp"

namespace trojka::stress {
namespace {

using judge::TestOutcome;

TestOutcome kind_of(TestOutcome outcome) {
    return outcome == TestOutcome::partial ? TestOutcome::wrong : outcome;
}

}  // namespace

std::optional<judge::TestRun> FailureSearch::try_input(const task::Test& candidate,
                                                       const Target& target) {
    task::Test test = candidate;
    const std::string input = target.runner.task().input(candidate);
    test.input = {input};
    const std::size_t hash = std::hash<std::string>()(input);
    std::unique_lock lock(mutex_);
    if (passed_hashes_.contains(hash)) return std::nullopt;
    lock.unlock();
    judge::TestRun run = target.runner.run(test);

    lock.lock();
    ++report_.runs;
    report_.largest_size = std::max(report_.largest_size, candidate.size);
    if (progress_) progress_(report_);
    const TestOutcome kind = kind_of(run.result.outcome);
    if (target.kind ? kind == kind_of(*target.kind) : kind != TestOutcome::accepted) return run;
    passed_hashes_.insert(hash);
    return std::nullopt;
}

std::optional<judge::TestRun> FailureSearch::first_failure(
    const std::vector<task::Test>& candidates, const Target& target) {
    std::optional<judge::TestRun> first;
    std::atomic<std::size_t> first_index = candidates.size();
    std::atomic<bool> out_of_time = false;
    os::in_parallel(candidates.size(), jobs_, [&](std::size_t index) {
        if (index > first_index) return;
        if (Clock::now() >= target.deadline) {
            out_of_time = true;
            return;
        }
        std::optional<judge::TestRun> failing = try_input(candidates[index], target);
        const std::lock_guard lock(mutex_);
        if (!failing || index > first_index) return;
        first = std::move(failing);
        first_index = index;
    });
    if (!first && out_of_time) throw OutOfTime();
    return first;
}

}  // namespace trojka::stress
