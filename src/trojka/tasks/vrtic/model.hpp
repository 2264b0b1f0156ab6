#pragma once

#include <cstdint>
#include <vector>

#include "trojka/portable/verdict.hpp"

namespace trojka::vrtic {

struct Input {
    /// Each child's best friend: a permutation of 1 to N.
    std::vector<std::uint32_t> friends;
    /// The N bag sizes, in any order.
    std::vector<std::uint64_t> bags;
};

struct Answer {
    /// The largest dissatisfaction under `bags`.
    std::uint64_t dissatisfaction = 0;
    /// The size of each child's bag.
    std::vector<std::uint64_t> bags;
    /// No distribution has a smaller dissatisfaction than this.
    std::uint64_t lower_bound = 0;

    [[nodiscard]] bool is_optimal() const { return lower_bound == dissatisfaction; }
};

namespace detail {

using namespace portable;

}  // namespace detail
}  // namespace trojka::vrtic
