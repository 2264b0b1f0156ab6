#pragma once

#include "trojka/formats/package.hpp"

namespace trojka::formats {

/// Makes a task with every ability that the package's tests and programs allow.
task::Task task_of(Package package);

}  // namespace trojka::formats
