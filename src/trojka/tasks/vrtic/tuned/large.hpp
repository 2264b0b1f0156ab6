// Solves inputs past the statement's limit, as far as time allows.
//
// The clock can stop the search but never changes its course, so a run that ends in a proof always
// gives the same answer.
#pragma once

#include "trojka/portable/bounds.hpp"
#include "trojka/portable/source.hpp"
#include "trojka/tasks/vrtic/bundled/tiling/puzzle.hpp"

namespace trojka::vrtic::detail {

/// The puzzle just below an answer's lower bound, and why it has no solution.
struct Evidence {
    Puzzle puzzle;
    Refutation refutation;
};

/// The input must be valid. An input of the statement's size is solved exactly, whatever the
/// limits. The evidence is set if the lower bound is above 0.
Answer solve_within(const SearchLimits& limits, const Input& input, unsigned threads = 1,
                    Evidence* evidence = nullptr);

/// Searches only until the output is beaten or proved optimal.
Verdict check_within(const SearchLimits& limits, const Input& input, Source& output);

}  // namespace trojka::vrtic::detail
