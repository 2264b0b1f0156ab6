#include "trojka/serve/fair_queue.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <tuple>

namespace trojka::serve {
namespace {

constexpr std::chrono::seconds long_job(5);

}  // namespace

FairQueue::FairQueue(unsigned places) : places_(places) {
    while (workers_.size() < std::size_t{3} * places)
        workers_.emplace_back([this] { take_turns(); });
}

FairQueue::~FairQueue() {
    const std::lock_guard lock(mutex_);
    is_closing_ = true;
    changed_.notify_all();
}

void FairQueue::add(std::int64_t student, Kind kind, Work work) {
    const std::lock_guard lock(mutex_);
    // Students' numbers are positive. A third of the workers at most judge old work.
    const std::int64_t line =
        kind == Kind::rejudging ? -(student % std::max(1U, places_ - 1)) : student;
    lines_[line].jobs.emplace(kind, std::move(work));
    changed_.notify_one();
}

bool FairQueue::has_waiting_submission() {
    const std::lock_guard lock(mutex_);
    return std::ranges::any_of(lines_, [](const auto& entry) {
        const Line& line = entry.second;
        return line.jobs.contains(Kind::submission) &&
               !(line.is_running && line.last_kind == Kind::submission);
    });
}

FairQueue::Line* FairQueue::next_line() {
    const auto rank_of = [](const Line& line) {
        const Kind next = line.jobs.begin()->first;
        return std::tuple(next == Kind::rejudging, next == Kind::follow_up, line.last_turn);
    };
    const Clock::time_point lately = Clock::now() - long_job;
    unsigned taken = 0;
    bool has_new_work = false;
    Line* next = nullptr;
    for (auto& [student, line] : lines_) {
        if (student > 0 && line.is_running && line.last_turn > lately) ++taken;
        has_new_work = has_new_work || (student > 0 && !line.is_running && !line.jobs.empty());
        if (line.is_running || line.jobs.empty()) continue;
        if (next == nullptr || rank_of(line) < rank_of(*next)) next = &line;
    }
    return taken < (has_new_work ? places_ : std::max(1U, places_ - 1)) ? next : nullptr;
}

void FairQueue::take_turns() {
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
        line->last_kind = line->jobs.begin()->first;
        const Work work = std::move(line->jobs.extract(line->jobs.begin()).mapped());
        line->is_running = true;
        line->last_turn = Clock::now();
        lock.unlock();
        work();
        lock.lock();
        line->is_running = false;
    }
}

}  // namespace trojka::serve
