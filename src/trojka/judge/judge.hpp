#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "trojka/judge/test_runner.hpp"
#include "trojka/task/task.hpp"

namespace trojka::judge {

/// Receives the count done and the total. Calls come from any thread, one at a time.
using Progress = std::function<void(std::size_t done, std::size_t total)>;

/// Receives each test that was run, with its subtask. Calls come from any thread, one at a time.
using Observer = std::function<void(const task::Test&, std::size_t subtask, const TestRun&)>;

/// Makes a judgement with no tests and no points.
Judgement not_judged(const task::Task& task, Status status, Message cause);

/// Scores a program as the statement says. The result does not depend on the number of jobs.
Judgement judge(const RunnableTask& task, languages::Program program, const Settings& settings,
                const Progress& progress = {}, const Observer& observe = {});

}  // namespace trojka::judge
