// Precompiles the header that most C++ sources begin with, which is most of the time that g++
// takes.
//
// GCC itself refuses a precompiled header that other flags or another compiler made, or that is not
// yet written to its end. A header is offered only to a source that includes it before any code
// but other system headers. The order of those does not matter, and no macro of the student's comes
// before them.
#pragma once

#include <filesystem>

#include "trojka/sandbox/sandbox.hpp"

namespace trojka::languages {

/// Runs a job of g++, with a precompiled header from the folder if one is ready. If there is
/// none yet, a process is started that makes one, and nothing waits for it. The folder keeps about
/// 600 MiB at most. With an empty path, the job is just run. A failure that decides a mark is
/// confirmed without the header.
sandbox::Run run_with_precompiled_header(const sandbox::Sandbox& sandbox, const sandbox::Job& job,
                                         const std::filesystem::path& folder, bool decides_a_mark);

/// Stops precompiling when this process ends. By default it goes on, which suits a short command.
void end_precompiling_with_this_process();

}  // namespace trojka::languages
