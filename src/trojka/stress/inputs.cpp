#include "trojka/stress/inputs.hpp"

#include <algorithm>
#include <set>

#include "trojka/task/task.hpp"

namespace trojka::stress {
namespace {

constexpr std::size_t largest_tiny_size = 10;

}  // namespace

task::Test test_of(const std::string& input) {
    return task::built_in_test({input}, task::Generator::size_of(input));
}

task::Test InputRounds::next_shape(std::size_t size) {
    const std::vector<task::Shape>& shapes = task_.generator()->shapes;
    return task::generated_test(
        {shapes[shapes_used_++ % shapes.size()].name, size, random_.below(UINT64_MAX)});
}

std::vector<task::Test> InputRounds::tiny(std::size_t size, std::size_t count) {
    constexpr std::size_t draws_per_input = 20;
    std::set<std::string> seen;
    std::vector<task::Test> candidates;
    for (std::size_t draw = 1; draw <= draws_per_input * count && seen.size() < count; ++draw) {
        portable::StringSink sink;
        if (draw % 3 == 0) {
            sink.write(task_.input(next_shape(size)));
        } else {
            task_.generator()->generate_tiny(size, random_, sink);
        }
        if (seen.insert(sink.text()).second) candidates.push_back(test_of(sink.text()));
    }
    return candidates;
}

std::vector<task::Test> InputRounds::next_round() {
    const std::size_t effort = std::size_t{1} << std::min<std::size_t>(rounds_, 3);
    const std::size_t limit = task_.generator()->statement_size;
    std::vector<task::Test> round;
    for (std::size_t size = 1; size <= std::min(largest_tiny_size, limit); ++size) {
        std::ranges::move(tiny(size, 5 * effort), std::back_inserter(round));
    }
    for (std::size_t size = largest_tiny_size; size < limit;) {
        size = std::min(limit, size + random_.between(size / 4, size));
        for (std::size_t count = 0; count < 2 * effort; ++count) round.push_back(next_shape(size));
    }
    if (rounds_++ == 0) {
        for (std::size_t group = 0; group <= task_.subtasks.size(); ++group)
            std::ranges::copy(task_.tests_of(group), std::back_inserter(round));
    }
    std::ranges::stable_sort(
        round, {}, [&](const task::Test& test) { return task_.generator()->rank_of(test.size); });
    return round;
}

}  // namespace trojka::stress
