// Precompiles the header that most C++ sources begin with, which is most of the time that g++
// takes.
//
// GCC itself refuses a precompiled header that other flags or another compiler made, or that is not
// yet written to its end. A header is offered only to a source that includes it before any code
// but other system headers. Their order means nothing, and no macro of the student's can be missed.
#pragma once

#include <filesystem>

#include "trojka/sandbox/sandbox.hpp"

namespace trojka::languages {

/// Runs a compiler's job, with a precompiled header from the folder if one is ready. If there is
/// none yet, a process is started that makes one, and nothing waits for it. The folder keeps about
/// 500 MiB at most. With an empty path, the job is just run.
sandbox::Run run_with_precompiled_header(const sandbox::Sandbox& sandbox, const sandbox::Job& job,
                                         const std::filesystem::path& folder);

/// A header is otherwise finished after this process ends, which suits a short command.
void end_precompiling_with_this_process();

}  // namespace trojka::languages
