#include "trojka/serve/turns.hpp"

#include <sys/resource.h>

namespace trojka::serve {
namespace {

constexpr std::chrono::seconds long_job(5);

}  // namespace

Turns::Turns(unsigned places) : places_(places) {
    while (workers_.size() < std::size_t{3} * places)
        workers_.emplace_back([this] { take_turns(); });
}

Turns::~Turns() {
    const std::lock_guard lock(mutex_);
    is_closing_ = true;
    changed_.notify_all();
}

void Turns::add(std::int64_t student, Work work) {
    const std::lock_guard lock(mutex_);
    lines_[student].jobs.push_back(std::move(work));
    changed_.notify_one();
}

void Turns::add_follow_up(std::int64_t student, Work work) {
    const std::lock_guard lock(mutex_);
    lines_[student].follow_ups.push_back(std::move(work));
    changed_.notify_one();
}

Turns::Line* Turns::next_line() {
    const auto rank_of = [](const Line& line) {
        return std::pair(!line.follow_ups.empty(), line.last_turn);
    };
    const Clock::time_point lately = Clock::now() - long_job;
    unsigned taken = 0;
    Line* next = nullptr;
    for (auto& [student, line] : lines_) {
        if (line.is_running && line.last_turn > lately) ++taken;
        if (line.is_running || (line.jobs.empty() && line.follow_ups.empty())) continue;
        if (next == nullptr || rank_of(line) < rank_of(*next)) next = &line;
    }
    return taken < places_ ? next : nullptr;
}

void Turns::take_turns() {
    // On Linux this lowers only the thread and what it starts, so that pages answer first.
    constexpr int niceness = 5;
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + niceness);
    std::unique_lock lock(mutex_);
    while (!is_closing_) {
        Line* const line = next_line();
        if (line == nullptr) {
            changed_.wait_for(lock, std::chrono::seconds(1));
            continue;
        }
        std::deque<Work>& queue = line->follow_ups.empty() ? line->jobs : line->follow_ups;
        const Work work = std::move(queue.front());
        queue.pop_front();
        line->is_running = true;
        line->last_turn = Clock::now();
        lock.unlock();
        work();
        lock.lock();
        line->is_running = false;
    }
}

}  // namespace trojka::serve
