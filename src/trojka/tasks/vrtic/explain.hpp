#pragma once

#include "trojka/document/document.hpp"
#include "trojka/portable/bounds.hpp"
#include "trojka/portable/source.hpp"
#include "trojka/task/task.hpp"
#include "trojka/tasks/vrtic/model.hpp"

namespace trojka::vrtic::detail {

using namespace document;
using namespace task;

/// Explains the output, or the right answer if that is null.
Document explanation(const Input& input, Source* output, const SearchLimits& limits);

}  // namespace trojka::vrtic::detail
