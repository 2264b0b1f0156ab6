#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "trojka/document/picture.hpp"
#include "trojka/tasks/hop/model.hpp"
#include "trojka/tasks/hop/tools/phrases.hpp"

namespace trojka::hop::detail {

using namespace document;

/// Some of the lilies, with hops among them.
struct Excerpt {
    struct Hop {
        std::size_t from = 0;  // in `lilies`
        std::size_t to = 0;
        unsigned frog = 0;  // from 1
        bool in_run = false;
    };

    std::vector<std::uint64_t> lilies;
    std::vector<Hop> hops;
};

/// Draws a row for each lily, and a column of arcs for each frog. The caller adds the caption.
Picture draw(const Excerpt& excerpt);

inline constexpr std::array frog_names{&phrases::blue_frog, &phrases::green_frog,
                                       &phrases::red_frog};

}  // namespace trojka::hop::detail
