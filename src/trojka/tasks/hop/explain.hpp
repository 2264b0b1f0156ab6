#pragma once

#include "trojka/core/document.hpp"
#include "trojka/portable/source.hpp"
#include "trojka/tasks/hop/model.hpp"

namespace trojka::hop::detail {

/// Explains the output, or the right answer if that is null.
Document explanation(const Input& input, Source* output);

}  // namespace trojka::hop::detail
