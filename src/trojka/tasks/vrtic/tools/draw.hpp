#pragma once

#include <algorithm>
#include <vector>

#include "trojka/document/picture.hpp"
#include "trojka/tasks/vrtic/bundled/friendships.hpp"

namespace trojka::vrtic::detail {

using namespace document;

/// A friendship cycle, or consecutive children of one.
struct Stretch {
    std::size_t cycle = 0;  // from 1
    Children children;
    bool whole = true;
};

/// One way of sharing out the bags.
struct Distribution {
    Message name;
    Ink ink;
    const Input& input;
    const std::vector<std::uint64_t>& bags;

    [[nodiscard]] std::uint64_t dissatisfaction(std::uint32_t child) const {
        const auto [less, more] = std::minmax(bags[child], bags[input.friends[child] - 1]);
        return more - less;
    }
};

/// Draws a row for each child, with the distributions side by side. `unhappiest` is marked wherever
/// no other child is unhappier. The caller adds the caption.
Picture draw(const std::vector<Stretch>& stretches, const std::vector<Distribution>& distributions,
             std::uint32_t unhappiest);

}  // namespace trojka::vrtic::detail
