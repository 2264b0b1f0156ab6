#include "trojka/stress/inputs.hpp"

#include <algorithm>
#include <set>

#include "trojka/task/suite.hpp"

namespace trojka::stress {
namespace {

constexpr std::size_t largest_tiny_size = 10;

}  // namespace

std::size_t size_of(const std::string& input) { return std::stoull(input); }

Candidate candidate_of(const std::string& input) {
    return {size_of(input), [input] { return input; }};
}

Candidate InputRounds::from(const task::GeneratorCall& call) const {
    return {call.size, [&task = task_, call] { return task::Test(task, "", call).input(); }};
}

Candidate InputRounds::next_shape(std::size_t size) {
    const std::vector<task::Shape> shapes = task_.shapes();
    return from({shapes[shapes_used_++ % shapes.size()].name, size, random_.below(UINT64_MAX)});
}

std::vector<Candidate> InputRounds::tiny(std::size_t size, std::size_t count) {
    constexpr std::size_t draws_per_input = 20;
    std::set<std::string> seen;
    std::vector<Candidate> candidates;
    for (std::size_t draw = 1; draw <= draws_per_input * count && seen.size() < count; ++draw) {
        portable::StringSink sink;
        if (draw % 3 == 0) {
            sink.write(next_shape(size).make());
        } else {
            task_.generate_tiny(size, random_, sink);
        }
        if (seen.insert(sink.text()).second) candidates.push_back(candidate_of(sink.text()));
    }
    return candidates;
}

std::vector<Candidate> InputRounds::next_round() {
    const std::size_t effort = std::size_t{1} << std::min<std::size_t>(rounds_, 3);
    const std::size_t limit = task_.facts().statement_size;
    std::vector<Candidate> round;
    for (std::size_t size = 1; size <= std::min(largest_tiny_size, limit); ++size) {
        std::ranges::move(tiny(size, 5 * effort), std::back_inserter(round));
    }
    for (std::size_t size = largest_tiny_size; size < limit;) {
        size = std::min(limit, size + random_.between(size / 4, size));
        for (std::size_t count = 0; count < 2 * effort; ++count) round.push_back(next_shape(size));
    }
    if (rounds_++ == 0) {
        const task::Suite suite(task_);
        for (const task::Test& sample : suite.samples)
            round.push_back(candidate_of(sample.input()));
        for (const auto& subtask : task_.plan()) {
            for (const task::GeneratorCall& call : subtask) round.push_back(from(call));
        }
    }
    std::ranges::stable_sort(round, {}, &Candidate::size);
    return round;
}

}  // namespace trojka::stress
