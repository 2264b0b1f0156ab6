// Tallies the players whose best places lie in one band of places, apart from all other bands.
//
// Each place has a slot for each court. Unless a player holds its best place on several courts, the
// three possible matches of a place are played with no branch, and count only if both slots are
// taken. The courts of such a player depend on all weaker players, so those of other bands are
// settled when the tallies are added up. It takes O(1) time a place.
#pragma once

#include <span>

#include "trojka/tasks/tenis/bundled/tally.hpp"

namespace trojka::tenis::detail {

struct BandTally {
    Matches matches{};
    ByOrder players{};
    /// The players with several best courts, by the bits of those courts.
    std::array<std::uint32_t, 1U << court_count> by_best_courts{};
};

/// The strongest band comes first.
Matches total_matches(std::span<const BandTally> tallies);

/// Here places count from 0.
class Band {
public:
    static constexpr std::size_t size = std::size_t{1} << 15U;

    /// A player's standings on the two courts after its best one, where grass follows hard.
    struct Slot {
        Standing next = UINT32_MAX;
        Standing last = UINT32_MAX;

        [[nodiscard]] bool is_taken() const { return next != UINT32_MAX; }
        [[nodiscard]] Standing middle() const { return std::min(next, last); }
    };

    void clear() {
        slots_.assign(court_count * size, {});
        players_ = {};
    }

    /// The best standing is counted from the band's first place.
    void add(Standing best, Slot slot) {
        slots_[best - place_of(best)] = slot;
        ++players_[court_of(best)][court_of(slot.middle())];
    }

    /// `weaker` counts the players of all later bands.
    BandTally tally(std::uint32_t first_place, std::uint32_t weaker);

    [[nodiscard]] std::uint32_t wins_of(Standing best) const {
        return wins_[best - place_of(best)];
    }

private:
    std::vector<Slot> slots_;
    std::vector<std::uint32_t> wins_ = std::vector<std::uint32_t>(court_count * size);
    ByOrder players_{};
};

}  // namespace trojka::tenis::detail
