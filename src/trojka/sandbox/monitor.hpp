#pragma once

#include <string>

#include "trojka/sandbox/job.hpp"

namespace trojka::sandbox {

/// Whether this supervisor is inside the sandbox, where it is process 1.
bool is_isolated();

/// Runs the job in the folder until its program ends or passes a limit, or nobody reads the
/// supervisor's output any more. No process that the program started is left. Only a supervisor may
/// call this.
Run run_monitored(const Job& job, const std::string& folder);

}  // namespace trojka::sandbox
