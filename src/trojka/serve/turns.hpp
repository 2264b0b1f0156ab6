// A queue that takes students in turn.
//
// A student has at most one job running, and the student whose last turn was longest ago goes next.
// Whoever submits many times therefore delays only themselves. Scores come before notes, since a
// whole class may be waiting for its scores. A job that runs for long gives up its place without
// stopping, so that a few endless programs cannot hold the class up.
#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace trojka::serve {

class Turns {
public:
    /// Work must not throw.
    using Work = std::function<void()>;

    /// Up to `places` jobs start at once, and three times as many may be running.
    explicit Turns(unsigned places);
    Turns(const Turns&) = delete;
    Turns& operator=(const Turns&) = delete;
    /// Waits for the running jobs, and drops the others.
    ~Turns();

    void add(std::int64_t student, Work work);
    /// Adds a job that goes before the student's own others, and after everyone else's.
    void add_follow_up(std::int64_t student, Work work);

private:
    using Clock = std::chrono::steady_clock;

    struct Line {
        std::deque<Work> follow_ups;
        std::deque<Work> jobs;
        Clock::time_point last_turn;
        bool is_running = false;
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
