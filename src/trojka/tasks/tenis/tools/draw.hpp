#pragma once

#include <optional>
#include <vector>

#include "trojka/document/picture.hpp"
#include "trojka/tasks/tenis/tools/match.hpp"

namespace trojka::tenis::detail {

using namespace document;

/// The first wrong number of an output.
struct WrongNumber {
    bool is_wins = false;
    std::size_t index = 0;  // of the court or the player, from 0
    std::uint64_t given = 0;

    [[nodiscard]] bool rests_on(const Match& match) const {
        if (!is_wins) return match.court == index;
        return match.winner.number == index + 1 || match.loser.number == index + 1;
    }
};

/// Draws a row for each player, with its places, its wins over the others by court, and its total.
/// The caller adds the caption.
Picture draw(const std::vector<Player>& players, const Answer& answer,
             const std::optional<WrongNumber>& wrong_number);

}  // namespace trojka::tenis::detail
