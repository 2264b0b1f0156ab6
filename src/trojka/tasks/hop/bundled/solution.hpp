#pragma once

#include "trojka/tasks/hop/bundled/input.hpp"
#include "trojka/tasks/hop/bundled/solve.hpp"
#include "trojka/tasks/hop/bundled/write.hpp"

namespace trojka::hop::detail {

/// An exported solution calls this function.
inline void solve_text(Source& input, Sink& output) {
    write_answer(output, colour_by_bits(read_input(input)));
}

}  // namespace trojka::hop::detail
