// Runs students' programs on the samples, or on inputs of their own. A run is no submission. It is
// kept only in memory, and only each student's latest few are.
#pragma once

#include <map>
#include <mutex>

#include "trojka/serve/fair_queue.hpp"
#include "trojka/serve/shelf.hpp"

namespace trojka::serve {

struct Run {
    std::string task;
    const char* state = "queued";
    /// A run on the samples has them here. Any run has its notes and its compile error here.
    submission::Result result{};
    /// The run on the student's own input, with only the start of a long output.
    std::optional<judge::TestRun> own{};
    /// The reason why the student's own input could not be run, if there is one.
    Message refusal{};
};

/// Threads may share this object.
class Runs {
public:
    Runs(Shelf& shelf, FairQueue& queue) : shelf_(shelf), queue_(queue) {}

    /// With no input, the program runs on the samples. Gives nothing if too many of the student's
    /// runs are waiting.
    std::optional<Id> start(const Place& place, submission::Source source,
                            std::optional<std::string> input);

    [[nodiscard]] std::optional<Run> find(Id student, Id id) const;

private:
    Shelf& shelf_;
    FairQueue& queue_;
    mutable std::mutex mutex_;
    std::map<Id, std::map<Id, Run>> by_student_;
    /// Ids start from the clock, so that a page which outlives a restart is shown no other run.
    Id last_id_ = std::time(nullptr) * 1000;
};

}  // namespace trojka::serve
