#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "trojka/judge/compare.hpp"
#include "trojka/judge/interaction.hpp"
#include "trojka/task/scoring.hpp"
#include "trojka/task/task.hpp"

namespace trojka::judge {

/// A task, with the means to run its programs. Each is compiled when it is first needed. Threads
/// may share the task. A function throws TaskFault if one of the task's programs fails.
class RunnableTask : public task::Task {
public:
    /// The sandbox must outlive the task.
    RunnableTask(task::Task task, const sandbox::Sandbox& sandbox, languages::Cache cache)
        : Task(std::move(task)), sandbox_(sandbox), compiler_(sandbox, std::move(cache)) {}

    [[nodiscard]] const sandbox::Sandbox& sandbox() const { return sandbox_; }
    [[nodiscard]] const languages::Compiler& compiler() const { return compiler_; }

    /// A generated input is kept only if its test has a name, since `stress` makes very many.
    [[nodiscard]] std::string input(const task::Test& test) const;
    [[nodiscard]] std::string answer(const task::Test& test) const;

    /// Scores an output. Throws UsageError in place of a verdict if the output may be wrong only
    /// because of how the answer's file was saved.
    [[nodiscard]] Ruling check(const task::Test& test, const std::string& input,
                               const std::string& output) const;

    /// Gives the means to run a test's interactor.
    [[nodiscard]] Interaction interaction(const task::Test& test) const;
    /// Scores a conversation. Gives nothing if the student's own failure is the verdict.
    [[nodiscard]] std::optional<Ruling> rule_on(const task::Test& test, const std::string& input,
                                                const sandbox::Conversation& conversation,
                                                const sandbox::Usage& student) const;

    [[nodiscard]] task::Points points(const task::Marks& marks) const;

    /// Gives a right output. Throws UsageError if the task has no solver.
    [[nodiscard]] std::string solve(const std::string& input) const;

    /// Gives the reason why the test's validators do not allow an input, or nothing if they do.
    [[nodiscard]] std::optional<std::string> objection(const task::Test& test,
                                                       const std::string& input) const;

    /// Gives the subtasks that allow an input, numbered from 1. Throws InputError if none does.
    [[nodiscard]] std::vector<int> validate(portable::Source& input) const;

    /// Whether a subtask's validators are its own. Those that subtasks share cannot show that an
    /// input keeps to the limits of just one.
    [[nodiscard]] bool tells_apart(std::size_t subtask) const;

    /// Finds the stored test with this input, or makes one like the task's own.
    [[nodiscard]] task::Test test_for(const std::string& input, bool only_samples = false) const;

private:
    [[nodiscard]] const TaskProgram& program(const task::Program& wanted,
                                             bool is_dmoj_module = false) const;
    [[nodiscard]] std::string read(const task::Text& text, const task::Test& test) const;
    [[nodiscard]] std::string generated(const task::GeneratorCall& call,
                                        const task::Test& test) const;
    [[nodiscard]] std::string made(const task::ProgramOutput& call, const task::Test& test) const;
    [[nodiscard]] Ruling compare_with(const task::Test& test, const std::string& input,
                                      const std::string& output, const std::string& answer) const;
    [[nodiscard]] task::Scorer scorer_function() const;

    const sandbox::Sandbox& sandbox_;
    languages::Compiler compiler_;
    mutable std::mutex mutex_;
    mutable std::map<std::string, TaskProgram> programs_;
    /// A class's programs all run on the same inputs, so each is generated only once.
    mutable std::map<std::tuple<std::string, std::size_t, std::uint64_t>, std::string> inputs_;
};

/// Names a test for its setter, with the generator's line if it has one.
std::string source_of(const task::Test& test);

/// Reads a source to its end. Throws InputError if it is longer than a task's file may be.
std::string whole_text(portable::Source& source);

}  // namespace trojka::judge
