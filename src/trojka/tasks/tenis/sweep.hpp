// Lists the players from the worst best place to the best, each with its three places.
//
// The rankings are read from the last place up, and a word per player remembers where it was seen.
// The third sighting is the player's best place, so the players complete in the order wanted.
// O(n) time; 8 bytes a player.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "trojka/portable/prefetch.hpp"
#include "trojka/tasks/tenis/model.hpp"

namespace trojka::tenis::detail {

/// 4 * place + court, with places from 1 and courts from 0. Standings compare as the statement
/// compares courts for a loser: by place, and then by court.
using Standing = std::uint32_t;

constexpr std::uint32_t place_of(Standing standing) { return standing / 4; }
constexpr std::uint32_t court_of(Standing standing) { return standing % 4; }

struct Contender {
    std::uint32_t player = 0;  // from 0
    Standing best = 0;
    Standing middle = 0;
    Standing worst = 0;
};

/// Consecutive contenders. Those who share a best place are always in one batch.
struct Batch {
    std::vector<Contender> contenders;
    std::size_t size = 0;
};

class Sweep {
public:
    /// `zeros` has one word per player.
    Sweep(const Input& input, std::vector<std::uint64_t> zeros)
        : input_(input), sightings_(std::move(zeros)), places_left_(sightings_.size()) {}

    /// Goes up by at most `places` places. Returns false if none was left.
    bool next(std::size_t places, Batch& batch) {
        if (places_left_ == 0) return false;
        places = std::min(places, places_left_);
        batch.contenders.resize(court_count * places);

        std::uint64_t* const sightings = sightings_.data();
        const std::array<const std::uint32_t*, court_count> rankings{
            input_.rankings[0].data(), input_.rankings[1].data(), input_.rankings[2].data()};
        Contender* end = batch.contenders.data();
        const std::size_t stop = places_left_ - places;
        for (std::size_t place = places_left_; place > stop; --place) {
            const std::size_t coming = place - std::min(place, prefetch_distance / court_count);
            for (std::size_t court = court_count; court-- > 0;) {
                prefetch(sightings + rankings[court][coming] - 1);
                const std::uint32_t player = rankings[court][place - 1] - 1;
                const auto standing = static_cast<Standing>(4 * place + court);
                const std::uint64_t earlier = sightings[player];
                sightings[player] = earlier << 32U | standing;
                // Written every time and kept on a third sighting: a branch would be a coin toss.
                const auto worst = static_cast<Standing>(earlier >> 32U);
                *end = {player, standing, static_cast<Standing>(earlier), worst};
                end += worst != 0 ? 1 : 0;
            }
        }
        places_left_ = stop;
        batch.size = static_cast<std::size_t>(end - batch.contenders.data());
        return true;
    }

private:
    const Input& input_;
    std::vector<std::uint64_t> sightings_;
    std::size_t places_left_;
};

}  // namespace trojka::tenis::detail
