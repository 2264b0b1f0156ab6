#pragma once

#include <algorithm>
#include <array>
#include <set>
#include <sstream>

#include "support/text_tasks.hpp"
#include "trojka/portable/random.hpp"
#include "trojka/tasks/hop/hop.hpp"

namespace trojka::hop::tests {

using namespace trojka::testing;
using portable::Random;

inline const judge::RunnableTask& task() { return task_named("hop"); }

/// colouring[b][a] is the frog of the pair a < b.
using Colouring = std::vector<std::vector<int>>;

inline Colouring one_frog(std::size_t size, int frog) {
    Colouring colouring;
    while (colouring.size() < size) colouring.emplace_back(colouring.size(), frog);
    return colouring;
}

/// The most hops in a row, as the statement defines them.
inline unsigned brute_force_hops(const Input& input, const Colouring& colouring) {
    const auto& lilies = input.lilies;
    unsigned most = 0;
    for (const int frog : {1, 2, 3}) {
        std::vector<unsigned> onward(lilies.size());
        for (std::size_t from = lilies.size(); from-- > 0;) {
            for (std::size_t to = from + 1; to < lilies.size(); ++to) {
                if (colouring[to][from] != frog || lilies[to] % lilies[from] != 0) continue;
                onward[from] = std::max(onward[from], onward[to] + 1);
            }
            most = std::max(most, onward[from]);
        }
    }
    return most;
}

/// Most of the values are multiples of one another, since uniform values hardly ever divide.
inline Input input_rich_in_chains(Random& random, std::size_t size) {
    std::set<std::uint64_t> values{random.between(1, 3)};
    const std::uint64_t largest_factor = random.pick(std::array{2U, 3U, 6U, 1000U});
    for (std::uint64_t last = *values.begin(); values.size() < size; values.insert(last)) {
        const std::uint64_t factor = random.between(2, largest_factor);
        const bool restart = last > UINT64_MAX / factor || random.below(size) == 0;
        last = restart ? random.between(1, 2 * size) : last * factor;
    }
    return {{values.begin(), values.end()}};
}

inline Input powers_of_two(std::size_t size) {
    Input input;
    while (input.lilies.size() < size) input.lilies.push_back(1ULL << input.lilies.size());
    return input;
}

inline std::string text_of(const Input& input) {
    return std::to_string(input.lilies.size()) + "\n" + line_of(input.lilies);
}

inline std::string text_of(const Colouring& colouring) {
    std::string text;
    for (std::size_t lily = 1; lily < colouring.size(); ++lily) text += line_of(colouring[lily]);
    return text;
}

}  // namespace trojka::hop::tests
