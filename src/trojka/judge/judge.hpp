#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "trojka/judge/run_test.hpp"
#include "trojka/task/suite.hpp"

namespace trojka::judge {

/// Told how many of how many things are done. Calls come from any thread, one at a time.
using Progress = std::function<void(std::size_t done, std::size_t total)>;

/// A judgement with no tests and no points.
Judgement not_judged(const task::Task& task, Status status, std::string message);

/// Scores a program as the statement says. The result does not depend on the number of jobs.
Judgement judge(const sandbox::Sandbox& sandbox, const task::Suite& suite,
                languages::Program program, const Settings& settings,
                const Progress& progress = {});

}  // namespace trojka::judge
