// Finds why a program and its interactor wait for each other.
#include "trojka/diagnose/causes.hpp"
#include "trojka/diagnose/phrases.hpp"

namespace trojka::diagnose {
namespace {

/// Whether the program says more, or ends otherwise, once nothing that it prints is held back.
bool needs_a_flush(const Subject& subject, const FailedTest& failed,
                   const languages::Program& unbuffered) {
    const judge::TestRun before =
        judge::TestRunner(subject.task, subject.program, subject.settings).recorded(failed.test);
    const judge::TestRun after =
        judge::TestRunner(subject.task, unbuffered, subject.settings).recorded(failed.test);
    return after.output.size() > before.output.size() || !after.result.usage.deadlocked;
}

}  // namespace

std::optional<Note> deadlock_note(const Subject& subject, const FailedTest& failed) {
    const sandbox::Usage& usage = failed.run.result.usage;
    // With a grader it is not the student's code that talks.
    if (!usage.deadlocked || subject.task.grader || subject.program.source.empty())
        return std::nullopt;
    if (!usage.was_reading) return Note{Kind::file_io, 0, Message(phrases::writes_unread)};
    const languages::Toolchain& toolchain = *subject.program.toolchain;
    const std::optional<languages::Extras> extras = judge::unbuffering(toolchain);
    if (!extras) return Note{Kind::file_io, 0, Message(phrases::flush_or_turn)};
    languages::Program unbuffered =
        extras->flags.empty()
            ? subject.program
            : subject.task.compiler().rebuild(subject.program, extras->flags, extras->files);
    if (unbuffered.files.empty()) return std::nullopt;
    judge::unbuffer(unbuffered);
    return Note{Kind::file_io, 0,
                Message(needs_a_flush(subject, failed, unbuffered) ? phrases::lacks_flush
                                                                   : phrases::reads_out_of_turn)};
}

}  // namespace trojka::diagnose
