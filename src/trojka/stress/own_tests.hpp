#pragma once

#include "trojka/stress/stress.hpp"

namespace trojka::stress {

/// Does what `stress` does for a task with no generator.
Report stress_on_own_tests(const judge::TestRunner& runner, const task::Task& task,
                           const Settings& settings, const Progress& progress);

}  // namespace trojka::stress
