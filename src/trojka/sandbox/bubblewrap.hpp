#pragma once

#include <string>
#include <vector>

#include "trojka/sandbox/job.hpp"

namespace trojka::sandbox {

/// Gives the command, up to the program's name, that starts a program as process 1 of new
/// namespaces. The program sees an empty /tmp of bounded size, and the system's software, read-only
/// and without the file `hidden`.
std::vector<std::string> bubblewrap_command(const Job& job, const std::string& hidden);

/// This text tells a user what to do if the sandbox does not start.
inline constexpr const char* bubblewrap_remedy =
    "The sandbox needs bubblewrap 0.7 or later (apt install bubblewrap) and user namespaces, which "
    "a container, a chroot or Ubuntu's AppArmor may forbid (sysctl "
    "kernel.apparmor_restrict_unprivileged_userns). For code that you trust, --no-sandbox runs "
    "without it";

}  // namespace trojka::sandbox
