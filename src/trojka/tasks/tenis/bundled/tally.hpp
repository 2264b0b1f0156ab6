// Counts wins and courts, given the players in the order of their best places, weakest first.
//
// On each court the winner would hold the better of the two places, so a match is played where the
// best of all six places is held. A player therefore beats everyone whose best place is worse, on
// one of its own best courts. If it has several, the loser's order of courts picks one, and there
// are only six orders to count. At most three players share a best place, and their matches are
// played one by one. It takes O(1) time a player.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "trojka/tasks/tenis/bundled/sweep.hpp"

namespace trojka::tenis::detail {

using Matches = std::array<std::uint64_t, court_count>;
/// Numbers of players, by their best court and then their second best.
using ByOrder = std::array<std::array<std::uint32_t, court_count>, court_count>;

/// Gives a bit for each court where the contender holds its best place.
inline unsigned best_courts(const Contender& contender) {
    const auto bit = [&](Standing standing) {
        return static_cast<unsigned>(place_of(standing) == place_of(contender.best))
               << court_of(standing);
    };
    return bit(contender.best) | bit(contender.middle) | bit(contender.worst);
}

inline bool includes(unsigned courts, std::uint32_t court) { return (courts >> court & 1U) != 0; }

/// Counts the matches that some winners with the same several best courts play against the losers.
/// Any two or three courts include a loser's first choice or its second.
inline void add_defeats(Matches& matches, unsigned courts, const ByOrder& losers,
                        std::uint64_t winners) {
    for (std::uint32_t first = 0; first < court_count; ++first) {
        for (std::uint32_t second = 0; second < court_count; ++second)
            matches[includes(courts, first) ? first : second] += winners * losers[first][second];
    }
}

/// Plays a match between players of equal best places, on the court where the loser ranks best.
/// Gives the winner.
inline const Contender& play(const Contender& one, const Contender& other, Matches& matches) {
    const auto defeat = [](const Contender& winner, const Contender& loser) {
        const unsigned courts = best_courts(winner);
        const Standing rest = includes(courts, court_of(loser.middle)) ? loser.middle : loser.worst;
        return includes(courts, court_of(loser.best)) ? loser.best : rest;
    };
    const Standing if_one_wins = defeat(one, other);
    const Standing if_other_wins = defeat(other, one);
    ++matches[court_of(std::min(if_one_wins, if_other_wins))];
    return if_one_wins < if_other_wins ? one : other;
}

class Tally {
public:
    /// Keeps each player's wins in its record, which the sweep has just brought into the cache.
    explicit Tally(Records& records) : records_(records) {}

    void add(const Batch& batch) {
        const Contender* const contenders = batch.contenders.data();
        for (std::size_t first = 0; first < batch.size;) {
            std::size_t last = first;
            do {
                const std::size_t coming = std::min(last + far_prefetch_distance, batch.size - 1);
                prefetch_far(&wins(contenders[coming].player));
                beat_weaker(contenders[last]);
                for (std::size_t rival = first; rival < last; ++rival) {
                    ++wins(play(contenders[rival], contenders[last], matches_).player);
                }
            } while (++last < batch.size &&
                     place_of(contenders[last].best) == place_of(contenders[first].best));

            for (; first < last; ++first, ++weaker_) {
                const Contender& contender = contenders[first];
                ++weaker_by_order_[court_of(contender.best)][court_of(contender.middle)];
            }
        }
    }

    /// The records become the answer's wins.
    Answer finish() {
        const std::size_t size = records_.size() / 2;
        for (std::size_t player = 0; player < size; ++player) records_[player] = wins(player);
        records_.resize(size);
        return {matches_, std::move(records_)};
    }

private:
    std::uint32_t& wins(std::size_t player) { return records_[2 * player]; }

    void beat_weaker(const Contender& winner) {
        wins(winner.player) = weaker_;
        if (place_of(winner.middle) == place_of(winner.best)) {
            add_defeats(matches_, best_courts(winner), weaker_by_order_, 1);
        } else {
            matches_[court_of(winner.best)] += weaker_;
        }
    }

    Records& records_;
    Matches matches_{};
    std::uint32_t weaker_ = 0;
    ByOrder weaker_by_order_{};
};

}  // namespace trojka::tenis::detail
