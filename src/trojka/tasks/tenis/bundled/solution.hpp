#pragma once

#include "trojka/tasks/tenis/bundled/input.hpp"
#include "trojka/tasks/tenis/bundled/solve.hpp"
#include "trojka/tasks/tenis/bundled/write.hpp"

namespace trojka::tenis::detail {

/// An exported solution calls this function.
inline void solve_text(Source& input, Sink& output) {
    write_answer(output, solve_portably(read_input(input)));
}

}  // namespace trojka::tenis::detail
