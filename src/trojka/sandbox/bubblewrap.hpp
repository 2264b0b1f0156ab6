#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "trojka/sandbox/job.hpp"

namespace trojka::sandbox {

/// Gives the command, up to the program's name, that starts a program as process 1 of new
/// namespaces. The program sees an empty /tmp of bounded size, and the system's software, read-only
/// and without the paths in `hidden`. Before version 0.7, bubblewrap does not know how to bound
/// /tmp.
std::vector<std::string> bubblewrap_command(const Job& job,
                                            const std::set<std::filesystem::path>& hidden,
                                            bool knows_size);

/// Gives the size of the job's folder. It is rounded up, so that jobs with small files of different
/// sizes can share a sandbox.
std::uint64_t scratch_size(const Job& job);

}  // namespace trojka::sandbox
