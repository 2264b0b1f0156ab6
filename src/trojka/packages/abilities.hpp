#pragma once

#include "trojka/packages/package.hpp"

namespace trojka::packages {

/// Makes a task with every ability that the package's tests and programs allow.
task::Task task_of(Package package);

}  // namespace trojka::packages
