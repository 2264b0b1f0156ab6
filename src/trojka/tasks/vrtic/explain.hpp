#pragma once

#include "trojka/core/document.hpp"
#include "trojka/portable/bounds.hpp"
#include "trojka/portable/source.hpp"
#include "trojka/tasks/vrtic/model.hpp"

namespace trojka::vrtic::detail {

/// Explains the output, or the right answer if that is null.
Document explanation(const Input& input, Source* output, const SearchLimits& limits);

}  // namespace trojka::vrtic::detail
