// Looks for a solution by a beam search that keeps as many solutions open as it can.
//
// Each level fills one more segment: the one whose filling the ensemble is surest of. Of the
// partial tilings that result, those with the most estimated solutions are kept. This finds the
// rare solutions of a few hundred tight segments, where a plain search is left with pieces that fit
// nowhere. It proves nothing when it fails. It calls Ensemble::scale about `width` times a segment.
#pragma once

#include "trojka/tasks/vrtic/tuned/ejection.hpp"

namespace trojka::vrtic::detail {

/// Whether a beam of width 1 takes a few seconds at most.
bool suits_a_beam(const Puzzle& puzzle);

/// Gives the fillings of the deepest draft, from left to right. No segment may have length 0.
std::vector<Filling> fill_by_beam(const Puzzle& puzzle, std::size_t width, Random& random,
                                  StepCounter& counter);

}  // namespace trojka::vrtic::detail
