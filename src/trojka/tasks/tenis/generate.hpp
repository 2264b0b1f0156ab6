// Named shapes of input, and the suite that is made of them.
#pragma once

#include <vector>

#include "trojka/task/task.hpp"
#include "trojka/tasks/tenis/model.hpp"

namespace trojka::tenis::detail {

using namespace document;
using namespace task;

std::vector<Shape> all_shapes();

Input generate_input(const GeneratorCall& call);

Input tiny_input(std::size_t size, Random& random);

std::vector<std::vector<GeneratorCall>> suite_plan();

}  // namespace trojka::tenis::detail
