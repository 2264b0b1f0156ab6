// Builds a source for a task, with the task's grader if it has one.
#pragma once

#include "trojka/languages/compiler.hpp"
#include "trojka/task/task.hpp"

namespace trojka::judge {

enum class Whose { jury, handed_out };

/// Gives the reason why the task takes no source with this name, or an empty message if it does.
Message language_refusal(const task::Task& task, const std::string& path,
                         Whose whose = Whose::jury);

/// Gives null if the task has no grader. Throws UsageError if it has none for the source's
/// language.
std::shared_ptr<const languages::Grader> grader_for(const task::Task& task, const std::string& path,
                                                    Whose whose = Whose::jury);

/// The program's error never quotes the grader. Throws TaskFault if the grader does not compile.
languages::Program build_for(const task::Task& task, const languages::Compiler& compiler,
                             const std::string& path, std::string source,
                             sandbox::Files companions = {}, Whose whose = Whose::jury);

}  // namespace trojka::judge
