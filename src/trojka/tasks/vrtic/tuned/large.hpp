// Solves inputs past the statement's limit, as far as time allows.
//
// Cheap methods go first: a short search, then the relaxation, whose bound is nearly always the
// optimum. What is still open then gets rounding, the divisibility test and longer searches, in
// rounds of growing budgets. With many cycle lengths, ManyKinds opens each round. Time only ever
// ends this and never steers it, so a run that ends in a proof always gives the same answer.
#pragma once

#include "trojka/portable/bounds.hpp"
#include "trojka/portable/source.hpp"
#include "trojka/tasks/vrtic/model.hpp"

namespace trojka::vrtic::detail {

/// The input must be valid. An input of the statement's size is solved exactly, whatever the
/// limits.
Answer solve_within(const SearchLimits& limits, const Input& input);

/// Searches only until the output is beaten or proved optimal.
Verdict check_within(const SearchLimits& limits, const Input& input, Source& output);

}  // namespace trojka::vrtic::detail
