#include "trojka/stress/prober.hpp"

#include "trojka/os/parallel.hpp"

namespace trojka::stress {
namespace {

using judge::TestOutcome;

TestOutcome kind_of(TestOutcome outcome) {
    return outcome == TestOutcome::partial ? TestOutcome::wrong : outcome;
}

}  // namespace

std::optional<Finding> Prober::probe(const Candidate& candidate, const Hunt& hunt) {
    Finding finding{candidate.make(), {}};
    const std::size_t hash = std::hash<std::string>()(finding.input);
    std::unique_lock lock(mutex_);
    if (passed_hashes_.contains(hash)) return std::nullopt;
    lock.unlock();
    finding.attempt = hunt.runner.attempt(finding.input);

    lock.lock();
    ++report_.runs;
    report_.largest_size = std::max(report_.largest_size, candidate.size);
    if (progress_) progress_(report_);
    const TestOutcome kind = kind_of(finding.attempt.result.outcome);
    if (hunt.kind ? kind == kind_of(*hunt.kind) : kind != TestOutcome::accepted) return finding;
    passed_hashes_.insert(hash);
    return std::nullopt;
}

std::optional<Finding> Prober::first_failure(const std::vector<Candidate>& candidates,
                                             const Hunt& hunt) {
    std::optional<Finding> first;
    std::atomic<std::size_t> first_index = candidates.size();
    std::atomic<bool> out_of_time = false;
    os::in_parallel(candidates.size(), jobs_, [&](std::size_t index) {
        if (index > first_index) return;
        if (Clock::now() >= hunt.deadline) {
            out_of_time = true;
            return;
        }
        std::optional<Finding> finding = probe(candidates[index], hunt);
        const std::lock_guard lock(mutex_);
        if (!finding || index > first_index) return;
        first = std::move(finding);
        first_index = index;
    });
    if (!first && out_of_time) throw OutOfTime();
    return first;
}

}  // namespace trojka::stress
