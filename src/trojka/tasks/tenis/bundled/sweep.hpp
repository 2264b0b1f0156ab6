// Lists the players in the order of their best places, weakest first, each with its three places.
//
// The rankings are read from the last place up, and two words per player remember where it was
// seen. The third sighting is the player's best place, so the players complete in the order wanted.
// It takes O(n) time and 8 bytes a player.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "trojka/portable/prefetch.hpp"
#include "trojka/tasks/tenis/model.hpp"

namespace trojka::tenis::detail {

/// A standing is 4 * place + court, with places from 1 and courts from 0. Standings compare as the
/// statement compares courts for a loser: by place, and then by court.
using Standing = std::uint32_t;

constexpr std::uint32_t place_of(Standing standing) { return standing / 4; }
constexpr std::uint32_t court_of(Standing standing) { return standing % 4; }

struct Contender {
    std::uint32_t player = 0;  // from 0
    Standing best = 0;
    Standing middle = 0;
    Standing worst = 0;
};

/// Consecutive players of the sweep. Players who share a best place are always in one batch.
struct Batch {
    std::vector<Contender> contenders;
    std::size_t size = 0;
};

/// Each player has two words, at 2 * player. The sweep needs them only until it lists the player.
using Records = std::vector<std::uint32_t>;

class Sweep {
public:
    /// The records start as zeros.
    Sweep(const Input& input, Records& records)
        : input_(input), records_(records), places_left_(records.size() / 2) {}

    /// Moves up the rankings by at most `places` places. Returns false if none was left.
    bool next(std::size_t places, Batch& batch) {
        if (places_left_ == 0) return false;
        places = std::min(places, places_left_);
        batch.contenders.resize(court_count * places);

        Standing* const records = records_.data();
        const std::array<const std::uint32_t*, court_count> rankings{
            input_.rankings[0].data(), input_.rankings[1].data(), input_.rankings[2].data()};
        Contender* end = batch.contenders.data();
        const std::size_t stop = places_left_ - places;
        for (std::size_t place = places_left_; place > stop; --place) {
            const std::size_t coming = place - std::min(place, far_prefetch_distance / court_count);
            for (std::size_t court = court_count; court-- > 0;) {
                prefetch_far(records + std::size_t{2} * (rankings[court][coming] - 1));
                const std::uint32_t player = rankings[court][place - 1] - 1;
                const auto standing = static_cast<Standing>(4 * place + court);
                Standing* const record = records + std::size_t{2} * player;
                const Standing worst = std::exchange(record[1], record[0]);
                const Standing middle = std::exchange(record[0], standing);
                // The entry is always written, and kept on a third sighting. A branch would be
                // unpredictable.
                *end = {player, standing, middle, worst};
                end += worst != 0 ? 1 : 0;
            }
        }
        places_left_ = stop;
        batch.size = static_cast<std::size_t>(end - batch.contenders.data());
        return true;
    }

private:
    const Input& input_;
    Records& records_;
    std::size_t places_left_;
};

}  // namespace trojka::tenis::detail
