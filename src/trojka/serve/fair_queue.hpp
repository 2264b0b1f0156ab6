// A queue that takes students in turn.
//
// A student has at most one job running, and the student whose last turn was longest ago goes next.
// Whoever submits many times therefore delays only themselves. Scores come before notes, since a
// whole class may be waiting for its scores. A job that runs for long gives up its place without
// stopping, so that a few endless programs cannot hold the class up. Old work that is judged again
// has lines of its own, which take no place, so no student waits for it.
#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace trojka::serve {

class FairQueue {
public:
    /// Work must not throw.
    using Work = std::function<void()>;

    /// Up to `places` jobs start at once, and three times as many may be running.
    explicit FairQueue(unsigned places);
    FairQueue(const FairQueue&) = delete;
    FairQueue& operator=(const FairQueue&) = delete;
    /// Waits for the running jobs, and drops the others.
    ~FairQueue();

    enum class Kind {
        /// This kind goes before the student's own other jobs, and after everyone else's.
        follow_up,
        submission,
        /// This kind starts only while nobody waits, and a place is to spare.
        rejudging
    };

    void add(std::int64_t student, Kind kind, Work work);

    /// Whether a new submission or run is waiting, other than behind its own student's last one.
    [[nodiscard]] bool has_waiting_submission();

private:
    using Clock = std::chrono::steady_clock;

    struct Line {
        /// Jobs of one kind stay in the order in which they came.
        std::multimap<Kind, Work> jobs;
        Clock::time_point last_turn;
        bool is_running = false;
        Kind last_kind = Kind::submission;
    };

    Line* next_line();
    void take_turns();

    unsigned places_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::map<std::int64_t, Line> lines_;
    bool is_closing_ = false;
    std::vector<std::jthread> workers_;
};

}  // namespace trojka::serve
