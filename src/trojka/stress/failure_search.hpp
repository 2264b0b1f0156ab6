// Runs a program on one input after another, until a deadline.
#pragma once

#include <chrono>
#include <mutex>
#include <unordered_set>

#include "trojka/stress/inputs.hpp"
#include "trojka/stress/stress.hpp"

namespace trojka::stress {

using Clock = std::chrono::steady_clock;

inline Clock::duration duration_of(double seconds) {
    return std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
}

struct OutOfTime : std::exception {};

/// The failure that a search looks for, and its deadline.
struct Target {
    const judge::TestRunner& runner;
    Clock::time_point deadline;
    /// If no kind is given, any failure counts. A partial answer is of the same kind as a wrong
    /// one.
    std::optional<judge::TestOutcome> kind{};
};

class FailureSearch {
public:
    /// Keeps the report's counts up to date, and shows it to `progress`.
    FailureSearch(Report& report, unsigned jobs, const Progress& progress)
        : report_(report), jobs_(jobs), progress_(progress) {}

    /// Finds the first candidate that fails in the list's order, whatever the number of jobs. No
    /// input that has passed is run again. Throws OutOfTime if the deadline comes with no failure.
    std::optional<judge::TestRun> first_failure(const std::vector<task::Test>& candidates,
                                                const Target& target);

private:
    std::optional<judge::TestRun> try_input(const task::Test& candidate, const Target& target);

    Report& report_;
    unsigned jobs_;
    const Progress& progress_;
    std::mutex mutex_;
    std::unordered_set<std::size_t> passed_hashes_;
};

}  // namespace trojka::stress
