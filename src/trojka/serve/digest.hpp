#pragma once

#include <string>

#include "trojka/judge/runnable_task.hpp"

namespace trojka::serve {

/// Sums up all that decides a task's marks, but for its limits of time and memory: the tests, the
/// ways in which they are checked, and the scoring. It does not change with the task's place, name,
/// statement or examples. It reads every test once, and throws if one cannot be read or made.
std::string digest_of(const judge::RunnableTask& task);

}  // namespace trojka::serve
