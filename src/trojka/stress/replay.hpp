#pragma once

#include <string>

#include "trojka/stress/stress.hpp"

namespace trojka::stress {

/// Runs the program on the input in one file, with its spacing made strict. Throws InputError
/// unless the statement allows that input.
Report replay(const judge::TestRunner& runner, const task::Task& task, const std::string& path);

}  // namespace trojka::stress
