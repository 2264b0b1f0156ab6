#pragma once

#include "trojka/document/document.hpp"
#include "trojka/portable/source.hpp"
#include "trojka/task/task.hpp"
#include "trojka/tasks/hop/model.hpp"

namespace trojka::hop::detail {

using namespace document;
using namespace task;

/// Explains the output, or the right answer if that is null.
Document explanation(const Input& input, Source* output);

}  // namespace trojka::hop::detail
