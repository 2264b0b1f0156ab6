// One match, played by the statement's own rule, for explanations.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <tuple>

#include "trojka/tasks/tenis/model.hpp"
#include "trojka/tasks/tenis/tools/phrases.hpp"

namespace trojka::tenis::detail {

struct Player {
    std::uint32_t number = 0;
    std::array<std::uint32_t, court_count> places{};

    [[nodiscard]] std::uint32_t best_place() const { return std::ranges::min(places); }
};

/// The rule that set the chosen court apart from the runner-up.
enum class Rule { winners_place, losers_place, lower_court };

struct Match {
    Player winner;
    Player loser;
    std::size_t court = 0;  // from 0
    Rule rule = Rule::winners_place;
};

inline Match play(const Player& one, const Player& other) {
    std::array<std::tuple<std::uint32_t, std::uint32_t, std::size_t>, court_count> ways;
    for (std::size_t court = 0; court < court_count; ++court) {
        const auto [better, worse] = std::minmax(one.places.at(court), other.places.at(court));
        ways.at(court) = {better, worse, court};
    }
    std::ranges::sort(ways);
    const auto [winners_place, losers_place, court] = ways[0];
    Rule rule = Rule::lower_court;
    if (losers_place != std::get<1>(ways[1])) rule = Rule::losers_place;
    if (winners_place != std::get<0>(ways[1])) rule = Rule::winners_place;
    if (one.places.at(court) == winners_place) return {one, other, court, rule};
    return {other, one, court, rule};
}

inline constexpr std::array court_names{&phrases::grass, &phrases::clay, &phrases::hard};
inline constexpr std::array rule_names{&phrases::by_winner, &phrases::by_loser, &phrases::by_court};

}  // namespace trojka::tenis::detail
