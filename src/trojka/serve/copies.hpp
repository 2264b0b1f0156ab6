// Finds the students whose sources for a task are alike. Only the coach is told.
#pragma once

#include <mutex>

#include "trojka/classroom/similar.hpp"
#include "trojka/serve/standing.hpp"

namespace trojka::serve {

/// Threads may share this object.
class Copies {
public:
    explicit Copies(Lesson& lesson) : lesson_(lesson) {}

    /// Compares the sources that count, unless they are those that were compared last time. The
    /// pairs have places in the standing's students.
    std::vector<classroom::SimilarPair> pairs_in(const Standing& standing, const StoredTask& task) {
        std::vector<Id> counted;
        counted.reserve(standing.students.size());
        for (const Student& student : standing.students)
            counted.push_back(standing.of(student, task).counted);
        const std::lock_guard lock(mutex_);
        auto& [compared, pairs] = by_task_[task.name()];
        if (compared == counted) return pairs;
        std::vector<classroom::HandedIn> sources;
        std::vector<std::size_t> places;
        for (std::size_t place = 0; place < counted.size(); ++place) {
            if (counted[place] == 0) continue;
            sources.push_back({"", lesson_.submission(counted[place]).value().filename,
                               lesson_.source(counted[place])});
            places.push_back(place);
        }
        pairs = classroom::similar_pairs(sources);
        for (classroom::SimilarPair& pair : pairs) {
            pair.first = places[pair.first];
            pair.second = places[pair.second];
        }
        compared = counted;
        return pairs;
    }

private:
    Lesson& lesson_;
    std::mutex mutex_;
    std::map<std::string, std::pair<std::vector<Id>, std::vector<classroom::SimilarPair>>> by_task_;
};

}  // namespace trojka::serve
