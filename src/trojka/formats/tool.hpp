// Runs a task's own programs. They are other people's code, so they get the sandbox and limits too.
#pragma once

#include "trojka/formats/folder.hpp"
#include "trojka/languages/compiler.hpp"
#include "trojka/task/lazy.hpp"

namespace trojka::formats {

/// Where a task's programs are compiled and run. It must outlive the task.
struct Workshop {
    const sandbox::Sandbox& sandbox;
    languages::Cache cache;
    languages::Compiler compiler{sandbox, cache};
};

/// A checker, a validator, a generator or a solution. It is compiled at its first run. Copies share
/// the compiled program, and threads may share a copy.
class Tool {
public:
    /// The paths are the program's files. Throws UsageError if none is one that trojka can run.
    Tool(const Workshop& workshop, const Folder& folder, std::string role,
         const std::vector<std::string>& paths, std::vector<std::string> flags = {});

    /// Whether trojka can run a program with these files.
    static bool can_run(const Folder& folder, const std::vector<std::string>& paths);

    struct Call {
        std::vector<std::string> arguments{};
        std::string_view input{};
        sandbox::Files files{};
        /// The files whose names end with this text are brought back.
        std::string products{};
    };
    /// Throws TaskFault if the program does not compile, or passes a limit.
    [[nodiscard]] sandbox::Run run(Call call) const;

    /// Gives the output of a run that must succeed: a file, or else standard output. It is cached.
    [[nodiscard]] std::string cached_output(const Call& call) const;

    /// Whether the run ended with an error that the program did not catch. Its exit code alone may
    /// not show that, since several languages then exit as a checker does for a verdict.
    [[nodiscard]] bool has_crashed(const sandbox::Run& run) const;

    /// Throws TaskFault, with how the run ended and what it printed.
    [[noreturn]] void fail(const sandbox::Run& run, const std::string& cause = "") const;

private:
    const Workshop* workshop_;
    std::string role_;
    task::Lazy<languages::Program> program_;
    std::shared_ptr<sandbox::IdleSupervisors> supervisors_ =
        std::make_shared<sandbox::IdleSupervisors>();
};

/// Gives a file's own path, or the paths of all files in a folder.
std::vector<std::string> program_files(const Folder& folder, const std::string& path);

/// Gives the line of standard error that says the most: the last of a Python trace, or the first.
std::string complaint_of(const sandbox::Run& run);

}  // namespace trojka::formats
