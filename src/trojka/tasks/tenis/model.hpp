#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "trojka/portable/verdict.hpp"

namespace trojka::tenis {

struct Input {
    /// The rankings on grass, clay and hard. Each lists the players 1 to n, strongest first.
    std::array<std::vector<std::uint32_t>, 3> rankings;
};

struct Answer {
    /// The matches on grass, clay and hard.
    std::array<std::uint64_t, 3> matches{};
    /// Player 1's wins come first.
    std::vector<std::uint32_t> wins;

    friend bool operator==(const Answer& left, const Answer& right) {
        return left.matches == right.matches && left.wins == right.wins;
    }
};

namespace detail {

using namespace portable;

inline constexpr std::size_t court_count = 3;

}  // namespace detail
}  // namespace trojka::tenis
