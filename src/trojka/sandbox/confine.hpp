// The restrictions that a program inherits.
#pragma once

#include "trojka/sandbox/job.hpp"

namespace trojka::sandbox {

/// Memory gets no limit here. Under one, running out looks like a crash, and Java does not start.
void limit_resources(const Limits& limits, bool isolated);

/// Forbids the system calls that would get around the namespaces or the accounting.
void filter_system_calls();

}  // namespace trojka::sandbox
