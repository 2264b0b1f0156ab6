// Solves Tenis in four passes, each of which stays within the cache and is shared among threads.
//
// The sweep misses the cache for every entry of unrelated rankings. Here the entries are first
// split into buckets of players. Each bucket then gathers its players' places, and sorts the
// players into bands of best places. Each band fills one slot for each place and court, and is
// tallied with no branch on who is there. Last, each bucket puts its players back in order. The
// matches are those of tally.hpp. It takes O(n) time and 12 bytes a player, besides an index that
// is far smaller up to the largest input.
#pragma once

#include "trojka/tasks/tenis/model.hpp"

namespace trojka::tenis::detail {

/// The input must be valid.
Answer solve_by_buckets(const Input& input, unsigned threads);

}  // namespace trojka::tenis::detail
