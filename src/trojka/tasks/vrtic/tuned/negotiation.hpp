// Looks for a solution by letting the segments bid for the pieces.
//
// Every segment is always filled exactly, but a kind may have more claims than pieces, and two
// neighbours may disagree on their loose cut. In each round the price of an overused kind rises,
// that of an unused one falls, and the segments concerned take their cheapest filling again. A
// piece costs its price, and one more for each surplus claim on its kind. Cuts are priced in the
// same way. This is the augmented Lagrangian method, with whole fillings for steps. A state with no
// dispute is a solution.
//
// Prices would take too long to discover what a whole board is short of. So they start from a large
// multiple of a guide, and that multiple is tuned as a price of its own: it falls while the
// segments spend less on the guide's prices than a solution would.
//
// This proves nothing when it fails. With K kinds, of lengths up to L, a bid takes O(K + L) time.
#pragma once

#include "trojka/portable/random.hpp"
#include "trojka/tasks/vrtic/bundled/tiling/puzzle.hpp"

namespace trojka::vrtic::detail {

/// The weights, if there are any, should nearly refute the puzzle. The search takes `steps` steps
/// if it comes within ten disputes of a solution, and fewer if it stays further away. The result is
/// `yes` or `unknown`.
Decision negotiate(const Puzzle& puzzle, const Weights& weights, std::uint64_t steps,
                   Random& random, StepCounter& counter);

}  // namespace trojka::vrtic::detail
