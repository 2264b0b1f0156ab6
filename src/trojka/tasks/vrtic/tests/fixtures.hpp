#pragma once

#include <algorithm>
#include <array>

#include "support/text_tasks.hpp"
#include "trojka/portable/random.hpp"
#include "trojka/tasks/vrtic/vrtic.hpp"

namespace trojka::vrtic::tests {

using namespace trojka::testing;
using portable::Random;

inline const judge::RunnableTask& task() { return task_named("vrtic"); }

inline std::uint64_t dissatisfaction(const Input& input, const std::vector<std::uint64_t>& bags) {
    std::uint64_t most = 0;
    for (std::size_t child = 0; child < bags.size(); ++child) {
        const auto [low, high] = std::minmax(bags[child], bags[input.friends[child] - 1]);
        most = std::max(most, high - low);
    }
    return most;
}

/// Tries every distribution.
inline std::uint64_t brute_force(const Input& input) {
    std::vector<std::uint64_t> bags = input.bags;
    std::ranges::sort(bags);
    std::uint64_t least = UINT64_MAX;
    do {
        least = std::min(least, dissatisfaction(input, bags));
    } while (std::ranges::next_permutation(bags).found);
    return least;
}

inline Input input_rich_in_ties(Random& random, std::size_t size) {
    Input input{random.permutation(size), std::vector<std::uint64_t>(size)};
    const std::uint64_t spread = random.pick(std::array{3U, 8U, 30U, 1'000'000'000U});
    for (std::uint64_t& bag : input.bags) bag = random.below(spread);
    return input;
}

/// This limit stops a broken solver. A right one stays far below it, even under a sanitizer.
inline SearchLimits ample_time() { return {std::chrono::minutes(5)}; }

inline std::string text_of(const Input& input) {
    return std::to_string(input.bags.size()) + "\n" + line_of(input.friends) + line_of(input.bags);
}

/// Whether the answer shares out the input's bags and achieves what it claims.
inline bool is_honest(const Input& input, Answer answer) {
    if (dissatisfaction(input, answer.bags) != answer.dissatisfaction) return false;
    std::vector<std::uint64_t> bags = input.bags;
    std::ranges::sort(bags);
    std::ranges::sort(answer.bags);
    return bags == answer.bags;
}

}  // namespace trojka::vrtic::tests
