// Runs a program against a task's interactor, and says whose failure counts, as each judge does.
#pragma once

#include "trojka/judge/protocols.hpp"
#include "trojka/sandbox/conversation.hpp"

namespace trojka::judge {

/// A program's copies share their time limit.
sandbox::Run joined(std::vector<sandbox::Run> copies, const sandbox::Limits& limits);

struct Interaction {
    const task::Interactor& interactor;
    const TaskProgram& program;

    /// The texts' output is not used.
    [[nodiscard]] sandbox::Conversation run(const sandbox::Sandbox& sandbox,
                                            const sandbox::Party& student, const Texts& texts,
                                            bool is_recorded) const;

    /// Gives the interactor's ruling, or nothing if the student's own failure is the verdict.
    /// Throws TaskFault if the interactor's failure counts.
    [[nodiscard]] std::optional<Ruling> ruling(const sandbox::Conversation& conversation,
                                               const sandbox::Usage& student,
                                               const task::Scorer& scorer) const;
};

/// Shows who said what, in turn.
document::Document dialogue_document(const sandbox::Dialogue& dialogue);

}  // namespace trojka::judge
