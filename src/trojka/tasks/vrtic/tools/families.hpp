// Seeded inputs of chosen cycle lengths and kinds of values, for tests and benchmarks.
#pragma once

#include <cstddef>
#include <vector>

#include "trojka/portable/random.hpp"
#include "trojka/tasks/vrtic/bundled/tiling/puzzle.hpp"

namespace trojka::vrtic::detail {

enum class Values {
    uniform,
    /// Tight clusters of random sizes, far apart.
    clustered,
    /// Clusters whose sizes are sums of a few cycles, so that a hidden packing keeps within them.
    planted,
    /// The clusters are planted, and all the bags of a cluster are equal.
    equal,
    /// The clusters are planted, and then a few of them trade one bag.
    nearly_planted
};

/// Draws lengths from `least` to `most` that sum to `size`. The last may be shorter.
std::vector<Length> lengths_between(Length least, Length most, std::size_t size, Random& random);

/// The cycle lengths of a uniformly random permutation.
std::vector<Length> lengths_of_permutation(std::size_t size, Random& random);

/// Draws bags from 1 to `largest`, which should be far above the number of bags.
std::vector<std::uint64_t> bags_for(std::vector<Length> lengths, Values values,
                                    std::uint64_t largest, Random& random);

/// Puts children in cycles of these lengths, with the children and the bags in random order.
Input shuffled_input(const std::vector<Length>& lengths, std::vector<std::uint64_t> bags,
                     Random& random);

}  // namespace trojka::vrtic::detail
