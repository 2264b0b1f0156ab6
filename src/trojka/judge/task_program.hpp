// Runs a task's own programs. They are other people's code, so they get the sandbox and limits too.
#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "trojka/files/tree.hpp"
#include "trojka/languages/compiler.hpp"
#include "trojka/sandbox/conversation.hpp"
#include "trojka/task/program.hpp"

namespace trojka::judge {

/// A program that is compiled at its first run. Threads may share it.
class TaskProgram {
public:
    /// The folder holds the program's files. `macro` and `grader` are the task's, which only a
    /// solution gets.
    TaskProgram(const sandbox::Sandbox& sandbox, const languages::Compiler& compiler,
                files::Tree folder, task::Program program, std::string macro,
                std::shared_ptr<const languages::Grader> grader)
        : sandbox_(sandbox),
          compiler_(compiler),
          folder_(std::move(folder)),
          program_(std::move(program)),
          macro_(std::move(macro)),
          grader_(std::move(grader)) {}

    struct Call {
        std::vector<std::string> arguments{};
        std::string_view input{};
        sandbox::Files files{};
        /// The files whose names end with this text are brought back.
        std::string products{};
    };
    /// Throws TaskFault if the program does not compile, or passes a limit.
    [[nodiscard]] sandbox::Run run(Call call) const;

    /// These are the two halves of `run`, for a program that takes part in a conversation.
    [[nodiscard]] sandbox::Party party(Call call) const;
    void require_within_limits(const sandbox::Run& run) const;

    /// Gives the output of a run that must succeed: a file, or else standard output.
    [[nodiscard]] std::string output(const Call& call) const;
    /// Gives it from the cache if it can. With `must_repeat`, a new one is made twice and compared.
    [[nodiscard]] std::string cached_output(const Call& call, bool must_repeat = false) const;

    /// Whether the run ended with an error that the program did not catch. Its exit code alone may
    /// not show that, since several languages then exit as a checker does for a verdict.
    [[nodiscard]] bool has_crashed(const sandbox::Run& run) const;

    /// Throws TaskFault, with the cause or else how the run ended, and with what it printed.
    [[noreturn]] void fail(const sandbox::Run& run, Message cause = {}) const;

private:
    [[nodiscard]] const languages::Program& compiled() const;

    const sandbox::Sandbox& sandbox_;
    const languages::Compiler& compiler_;
    files::Tree folder_;
    task::Program program_;
    std::string macro_;
    std::shared_ptr<const languages::Grader> grader_;
    mutable std::mutex mutex_;
    mutable std::optional<languages::Program> compiled_;
    mutable sandbox::Job job_{};
    /// The cache knows the compiled program by this hash.
    mutable std::string hash_;
    mutable sandbox::IdleSupervisors supervisors_;
};

/// Gives what a build needs so that nothing which it prints is held back, or nothing if the
/// language has no such way. The built program must then go through `unbuffer`.
std::optional<languages::Extras> unbuffering(const languages::Toolchain& toolchain);
void unbuffer(languages::Program& program);

/// Gives the line of standard error that says the most: the last of a Python trace, or the first.
std::string complaint_of(const sandbox::Run& run);

}  // namespace trojka::judge
