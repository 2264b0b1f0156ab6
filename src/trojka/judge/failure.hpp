#pragma once

#include "trojka/judge/test_runner.hpp"

namespace trojka::judge {

/// Keeps the start of a failed run's input and output, and asks the task to explain them.
Failure failure_of(const task::Task& task, const task::Test& test, const TestRun& run);

}  // namespace trojka::judge
