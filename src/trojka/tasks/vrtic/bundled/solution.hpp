#pragma once

#include "trojka/tasks/vrtic/bundled/input.hpp"
#include "trojka/tasks/vrtic/bundled/solve.hpp"
#include "trojka/tasks/vrtic/bundled/write.hpp"

namespace trojka::vrtic::detail {

/// The whole of an exported solution.
inline void solve_text(Source& input, Sink& output) {
    Meter meter;
    write_answer(output, solve_portably(read_with(TolerantReader(input), statement_limits), meter));
}

}  // namespace trojka::vrtic::detail
