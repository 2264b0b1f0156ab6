#pragma once

#include <cstdint>
#include <span>

#include "trojka/fastio/engine.hpp"
#include "trojka/portable/sink.hpp"

namespace trojka::fastio {

/// Writes the values as one line, as Writer::line does.
void write_number_line(portable::Sink& sink, std::span<const std::uint32_t> values,
                       const Engine& engine);

}  // namespace trojka::fastio
