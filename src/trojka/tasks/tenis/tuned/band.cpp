#include "trojka/tasks/tenis/tuned/band.hpp"

namespace trojka::tenis::detail {
namespace {

using Place = std::span<const Band::Slot, court_count>;

/// Gives the wins at a place where a player has several best courts. The tally's players must
/// be those of the band's later places.
std::array<std::uint32_t, court_count> play_one_by_one(Place slots, std::uint32_t place,
                                                       std::uint32_t weaker, BandTally& tally) {
    std::array<std::uint32_t, court_count> wins{weaker, weaker, weaker};
    std::array<Contender, court_count> contenders;
    std::size_t count = 0;
    for (std::uint32_t court = 0; court < court_count; ++court) {
        const Band::Slot slot = slots[court];
        if (!slot.is_taken()) continue;
        const Contender one{court, 4 * place + court, slot.middle(),
                            std::max(slot.next, slot.last)};
        if (place_of(one.middle) == place) {
            add_defeats(tally.matches, best_courts(one), tally.players, 1);
            ++tally.by_best_courts[best_courts(one)];
        } else {
            tally.matches[court] += weaker;
        }
        for (const Contender& other : std::span(contenders).first(count))
            ++wins[play(one, other, tally.matches).player];
        contenders[count++] = one;
    }
    return wins;
}

/// Gives 1 if the player of this court beats the player of the next.
std::uint32_t beats_next(Place slots, std::size_t court) {
    return static_cast<std::uint32_t>(slots[(court + 1) % court_count].last < slots[court].next);
}

}  // namespace

BandTally Band::tally(std::uint32_t first_place, std::uint32_t weaker) {
    BandTally tally;
    Matches matches{};  // a copy that can stay in registers
    std::size_t counted = slots_.size();
    for (std::uint32_t index = size; index-- > 0;) {
        const Place slots(&slots_[court_count * index], court_count);
        const std::uint32_t place = first_place + index;
        std::array<std::uint32_t, court_count> taken{};
        for (std::size_t court = 0; court < court_count; ++court)
            taken[court] = static_cast<std::uint32_t>(slots[court].is_taken());
        if (place_of(slots[0].middle()) == place || place_of(slots[1].next) == place) {
            while (counted > court_count * (index + 1)) {
                const Slot slot = slots_[--counted];
                if (slot.is_taken())
                    ++tally.players[counted % court_count][court_of(slot.middle())];
            }
            std::ranges::copy(play_one_by_one(slots, place, weaker, tally),
                              &wins_[court_count * index]);
        } else {
            const std::array beats{beats_next(slots, 0), beats_next(slots, 1),
                                   beats_next(slots, 2)};
            for (std::size_t court = 0; court < court_count; ++court) {
                const std::size_t next = (court + 1) % court_count;
                const std::size_t last = (court + 2) % court_count;
                const std::uint32_t wins =
                    weaker + (taken[next] & beats[court]) + (taken[last] & ~beats[last]);
                wins_[court_count * index + court] = wins;
                matches[court] += wins & (0 - taken[court]);
            }
        }
        weaker += taken[0] + taken[1] + taken[2];
    }
    for (std::size_t court = 0; court < court_count; ++court)
        tally.matches[court] += matches[court];
    tally.players = players_;
    return tally;
}

Matches total_matches(std::span<const BandTally> tallies) {
    Matches matches{};
    ByOrder weaker{};
    for (; !tallies.empty(); tallies = tallies.first(tallies.size() - 1)) {
        const BandTally& band = tallies.back();
        for (unsigned courts = 0; courts < band.by_best_courts.size(); ++courts)
            add_defeats(matches, courts, weaker, band.by_best_courts[courts]);
        for (std::size_t court = 0; court < court_count; ++court) {
            matches[court] += band.matches[court];
            for (std::size_t second = 0; second < court_count; ++second)
                weaker[court][second] += band.players[court][second];
        }
    }
    return matches;
}

}  // namespace trojka::tenis::detail
