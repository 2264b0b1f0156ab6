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

/// This text tells a user what to do if the sandbox does not start.
inline constexpr const char* bubblewrap_remedy =
    "The sandbox needs bubblewrap (apt install bubblewrap) and user namespaces, which a container "
    "or a chroot may forbid. On Ubuntu 24.04 AppArmor forbids them; to allow them for bubblewrap "
    "alone, run as root: apt install apparmor-profiles && cp "
    "/usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ && apparmor_parser "
    "-r /etc/apparmor.d/bwrap-userns-restrict. For code that you trust, --no-sandbox runs without "
    "the sandbox";

/// Gives the size of the job's folder. It is rounded up, so that jobs with small files of different
/// sizes can share a sandbox.
std::uint64_t scratch_size(const Job& job);

}  // namespace trojka::sandbox
