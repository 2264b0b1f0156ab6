// Looks for a solution by filling segments one at a time, and emptying others that are in the way.
//
// A segment takes free pieces if some sum to its size, the longest first, since short ones fit the
// most places. Otherwise it takes one piece from a filled segment, or moves a loose cut, and the
// segment that loses by this is emptied. A segment's price rises each time that it cannot be filled
// freely, and the cheapest victim is chosen, so scarce pieces drift to where they are needed. The
// last empty segment has just the room for what is left.
//
// This proves nothing when it fails. With K kinds, filling a size S takes O(K S / 64) time.
#pragma once

#include "trojka/portable/random.hpp"
#include "trojka/tasks/vrtic/bundled/tiling/puzzle.hpp"

namespace trojka::vrtic::detail {

/// A segment's pieces, and how its two cuts fall.
struct Filling {
    std::size_t segment = 0;
    Length lent = 0;
    Length borrowed = 0;
    std::vector<Kind> kinds{};

    bool operator==(const Filling&) const = default;
};

/// Whether the search may change the fillings that it starts from.
enum class Start { movable, fixed };

/// Starts from those of the fillings that agree with each other, and tries each other segment once
/// before it counts retries. The result is `yes`, or else `unknown`, and the fillings are then
/// replaced with those that the search had at its end.
Decision fill_by_ejection(const Puzzle& puzzle, std::vector<Filling>& fillings,
                          std::uint64_t retries, Random& random, StepCounter& counter,
                          Start use = Start::movable);

}  // namespace trojka::vrtic::detail
