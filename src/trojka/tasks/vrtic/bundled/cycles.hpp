// Splits the children into friendship cycles, and gives each cycle a run of the sorted bags.
//
// Within a cycle the bags go zigzag: the smallest first, then alternately to its two sides. Friends
// are then at most two steps apart in the run. No layout does better, because a cycle must pass
// each bag on the way up and on the way down, and only one of the two passes can stop at it.
// O(N) time and memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "trojka/tasks/vrtic/bundled/friendships.hpp"
#include "trojka/tasks/vrtic/bundled/tiling/puzzle.hpp"

namespace trojka::vrtic::detail {

class Cycles {
public:
    explicit Cycles(const Input& input) {
        std::map<Length, std::vector<std::uint32_t>> starts;
        children_.reserve(input.friends.size());
        for_each_cycle(input, [&](const Children& cycle) {
            starts[static_cast<Length>(cycle.size())].push_back(
                static_cast<std::uint32_t>(children_.size()));
            children_.insert(children_.end(), cycle.begin(), cycle.end());
        });
        for (auto& [length, of_length] : starts) {
            pieces_.lengths.push_back(length);
            pieces_.counts.push_back(static_cast<std::uint32_t>(of_length.size()));
            starts_.push_back(std::move(of_length));
        }
    }

    /// There is one piece for each cycle.
    [[nodiscard]] const Pieces& pieces() const { return pieces_; }

    /// Gives each child's bag, when the cycles take the sorted bags in this order.
    [[nodiscard]] std::vector<std::uint64_t> deal(const std::vector<std::uint64_t>& sorted,
                                                  const Order& order) const {
        std::vector<std::uint64_t> bags(sorted.size());
        Counts dealt(starts_.size());
        std::size_t next = 0;
        for (const std::uint32_t kind : order) {
            const std::uint32_t* const cycle = &children_[starts_[kind].at(dealt[kind]++)];
            const Length length = pieces_.lengths[kind];
            for (Length step = 0; step < length; ++step) {
                bags[cycle[step % 2 == 0 ? step / 2 : length - 1 - step / 2]] = sorted[next++];
            }
        }
        return bags;
    }

private:
    Pieces pieces_;
    std::vector<std::uint32_t> children_;             // cycle after cycle
    std::vector<std::vector<std::uint32_t>> starts_;  // by kind, in children_
};

}  // namespace trojka::vrtic::detail
