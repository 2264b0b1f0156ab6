// Solves Tenis and writes its answer on a chosen engine.
#pragma once

#include "trojka/fastio/engine.hpp"
#include "trojka/portable/sink.hpp"
#include "trojka/tasks/tenis/model.hpp"

namespace trojka::tenis::detail {

/// The input must be valid.
Answer solve_on(const fastio::Engine& engine, const Input& input);

void write_on(const fastio::Engine& engine, Sink& sink, const Answer& answer);

}  // namespace trojka::tenis::detail
