#pragma once

#include <cstdint>
#include <vector>

#include "trojka/tasks/vrtic/model.hpp"

namespace trojka::vrtic::detail {

/// Children are numbered from 0 here.
using Children = std::vector<std::uint32_t>;

/// Calls visit(children) for each friendship cycle, in which each child names the next. O(N) time.
template <class Visit>
void for_each_cycle(const Input& input, Visit visit) {
    std::vector<bool> seen(input.friends.size());
    Children cycle;
    for (std::uint32_t first = 0; first < input.friends.size(); ++first) {
        cycle.clear();
        for (std::uint32_t child = first; !seen[child]; child = input.friends[child] - 1) {
            seen[child] = true;
            cycle.push_back(child);
        }
        if (!cycle.empty()) visit(cycle);
    }
}

}  // namespace trojka::vrtic::detail
