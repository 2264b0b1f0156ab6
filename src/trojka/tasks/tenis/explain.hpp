#pragma once

#include "trojka/core/document.hpp"
#include "trojka/io/engine.hpp"
#include "trojka/portable/source.hpp"
#include "trojka/tasks/tenis/model.hpp"

namespace trojka::tenis::detail {

/// Explains the output, or the right answer if that is null.
Document explanation(const Input& input, Source* output, const Engine& engine);

}  // namespace trojka::tenis::detail
