// What a process does to itself before it becomes the program.
#pragma once

#include "trojka/sandbox/job.hpp"

namespace trojka::sandbox {

/// Memory has no limit here: under one, running out looks like a crash, and a JVM does not start.
void limit_resources(const Limits& limits, bool isolated);

/// Forbids the system calls that would get around the namespaces or the accounting.
void filter_system_calls();

}  // namespace trojka::sandbox
