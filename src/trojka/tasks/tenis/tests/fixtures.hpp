#pragma once

#include <algorithm>
#include <tuple>

#include "support/text_tasks.hpp"
#include "trojka/portable/random.hpp"
#include "trojka/tasks/tenis/tenis.hpp"

namespace trojka::tenis::tests {

using namespace trojka::testing;
using portable::Random;

inline const judge::RunnableTask& task() { return task_named("tenis"); }

/// Plays every match as the statement tells it.
inline Answer brute_force(const Input& input) {
    const std::size_t size = input.rankings[0].size();
    Answer answer{{}, std::vector<std::uint32_t>(size)};
    for (std::uint32_t one = 1; one <= size; ++one) {
        for (std::uint32_t other = 1; other < one; ++other) {
            // The winner's place, the loser's place, the court and the winner.
            std::vector<std::tuple<std::ptrdiff_t, std::ptrdiff_t, std::size_t, std::size_t>> ways;
            for (std::size_t court = 0; court < 3; ++court) {
                const auto& ranking = input.rankings[court];
                const auto first = std::ranges::find(ranking, one) - ranking.begin();
                const auto second = std::ranges::find(ranking, other) - ranking.begin();
                ways.emplace_back(std::min(first, second), std::max(first, second), court,
                                  first < second ? one : other);
            }
            const auto chosen = std::ranges::min(ways);
            ++answer.matches[std::get<2>(chosen)];
            ++answer.wins[std::get<3>(chosen) - 1];
        }
    }
    return answer;
}

/// Rankings that are equal, a few swaps apart, reversed or unrelated.
inline Input input_rich_in_ties(Random& random, std::size_t size) {
    const std::vector<std::uint32_t> common = random.permutation(size);
    Input input{{common, common, common}};
    for (auto& ranking : input.rankings) {
        for (auto swaps = random.below(size); swaps > 0; --swaps) {
            const std::size_t place = random.below(size);
            std::swap(ranking[place], ranking[(place + random.below(3)) % size]);
        }
        if (random.below(8) == 0) std::ranges::reverse(ranking);
        if (random.below(8) == 0) random.shuffle(ranking);
    }
    return input;
}

inline std::string text_of(const Input& input) {
    std::string text = std::to_string(input.rankings[0].size()) + "\n";
    for (const auto& ranking : input.rankings) text += line_of(ranking);
    return text;
}

inline std::string text_of(const Answer& answer) {
    return line_of(answer.matches) + line_of(answer.wins);
}

inline Input equal_rankings(std::size_t size) {
    const std::vector<std::uint32_t> ranking = Random(size).permutation(size);
    return {{ranking, ranking, ranking}};
}

}  // namespace trojka::tenis::tests
