// Keeps the jury's grader from the students of a lesson.
#pragma once

#include "trojka/submission/result.hpp"
#include "trojka/task/task.hpp"

namespace trojka::submission {

/// Tells what could quote the jury's grader in the runs of a source with this name.
Secret secret_of(const task::Task& task, const std::string& path);

Result without_secret(Result result);
judge::ShownRun without_secret(judge::ShownRun run, Secret secret);

}  // namespace trojka::submission
