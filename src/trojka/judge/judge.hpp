#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "trojka/core/suite.hpp"
#include "trojka/judge/run_test.hpp"

namespace trojka::judge {

/// Told how many of how many things are done. Calls come from any thread, one at a time.
using Progress = std::function<void(std::size_t done, std::size_t total)>;

/// A judgement with no tests and no points.
Judgement not_judged(const detail::Task& task, Status status, std::string message);

/// Scores a program as the statement says. The result does not depend on the number of jobs.
Judgement judge(const sandbox::Sandbox& sandbox, const detail::Suite& suite, Program program,
                const Settings& settings, const Progress& progress = {});

}  // namespace trojka::judge
