// Looks at a puzzle's long pieces alone, by taking all others to be single cells.
//
// A solution of the puzzle gives one of this easier puzzle, so a refutation carries over. A
// solution need not carry back, but nearly always does when short pieces are plentiful. With K
// kinds, either direction takes O(K) time for each segment, besides reading the solution.
#pragma once

#include "trojka/tasks/vrtic/tuned/ejection.hpp"

namespace trojka::vrtic::detail {

/// Keeps the pieces from `shortest` up, which must be above 1, and the segments that could hold
/// one. A segment always gets the cell that it could borrow from a dropped one. Kind 0 has length
/// 1, and fills the rest.
Puzzle long_pieces_of(const Puzzle& puzzle, Length shortest);

/// Lays the long pieces where `order`, which solves `long_pieces_of`, has them. Then it tops each
/// segment up with the longest other pieces that fit, and leaves out any that this does not fill.
std::vector<Filling> topped_up(const Puzzle& puzzle, Length shortest, const Order& order);

}  // namespace trojka::vrtic::detail
