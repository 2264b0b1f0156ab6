// Makes a built-in task's tests and statements from the files of its folder.
#pragma once

#include "trojka/task/task.hpp"

namespace trojka::tasks {

/// The generator's calls for the tests of each subtask.
using Plan = std::vector<std::vector<task::GeneratorCall>>;

/// Sets the suite from samples/ and the plan, and the statement, hints and editorial from
/// statement/. The task must have its other abilities already.
void add_suite_and_statements(task::Task& task, Plan (*plan)());

}  // namespace trojka::tasks
