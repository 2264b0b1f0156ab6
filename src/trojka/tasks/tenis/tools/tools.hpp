// The functions that make up the task. tasks::TypedTask says what each must do.
#pragma once

#include "trojka/tasks/tenis/model.hpp"
#include "trojka/tasks/typed_task.hpp"

namespace trojka::tenis::detail {

using namespace document;
using namespace task;

BuiltIn built_in_task();

Document explanation(const Input& input, Source* output, const Options& options);
void shrink_input(Input input, const StillFails& still_fails);
std::span<const tasks::TypedShape<Input>> all_shapes();
Input tiny_input(std::size_t size, Random& random);
Plan suite_plan();

/// cmake/embed.cmake defines this function.
SourceFiles embedded_files();

}  // namespace trojka::tenis::detail
