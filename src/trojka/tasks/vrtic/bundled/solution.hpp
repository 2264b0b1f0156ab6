#pragma once

#include "trojka/tasks/vrtic/bundled/input.hpp"
#include "trojka/tasks/vrtic/bundled/solve.hpp"
#include "trojka/tasks/vrtic/bundled/write.hpp"

namespace trojka::vrtic::detail {

/// An exported solution calls this function.
inline void solve_text(Source& input, Sink& output) {
    StepCounter counter;
    write_answer(output,
                 solve_portably(read_with(TolerantReader(input), statement_ranges), counter));
}

}  // namespace trojka::vrtic::detail
