#pragma once

#include "trojka/document/document.hpp"
#include "trojka/fastio/engine.hpp"
#include "trojka/portable/source.hpp"
#include "trojka/task/task.hpp"
#include "trojka/tasks/tenis/model.hpp"

namespace trojka::tenis::detail {

using namespace document;
using namespace task;

/// Explains the output, or the right answer if that is null.
Document explanation(const Input& input, Source* output, const fastio::Engine& engine);

}  // namespace trojka::tenis::detail
