// Chooses the methods that close the bounds of a large input, and their budgets.
//
// Cheap methods go first. The lower bound then rises by linear programmes, and is nearly always the
// optimum, so tilings are sought there first. What stays open gets rounds of growing budgets.
//
// With few kinds, one programme covers the whole board. With many, that would be slow. But such a
// board is nearly always tight at one of its ends: the short segments run out of short pieces, or
// the long pieces out of long segments. So the programmes start at the two ends, and take in more
// of the board only when they refute nothing and no tiling turns up.
#pragma once

#include "trojka/tasks/vrtic/bundled/bisection.hpp"

namespace trojka::vrtic::detail {

/// Returns only with a proof. Otherwise the counter's poll ends the search by throwing.
void close_bounds(Bisection& bisection, StepCounter& counter);

}  // namespace trojka::vrtic::detail
