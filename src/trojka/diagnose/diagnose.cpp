#include "trojka/diagnose/diagnose.hpp"

#include <algorithm>
#include <chrono>
#include <future>
#include <utility>

#include "trojka/diagnose/causes.hpp"

namespace trojka::diagnose {
namespace {

using judge::TestOutcome;

/// Takes notes in their order of likelihood, and drops any that says nothing new.
class NoteList {
public:
    void add(const std::optional<Note>& note) {
        constexpr std::size_t most = 3;
        const auto says_the_same = [&](const Note& earlier) {
            if (earlier.message.text() == note->message.text()) return true;
            return note->line == 0 ? earlier.kind == note->kind : earlier.line == note->line;
        };
        if (note && notes.size() < most && std::ranges::none_of(notes, says_the_same))
            notes.push_back(*note);
    }

    void add(const Notes& more) {
        for (const Note& note : more) add(note);
    }

    Notes notes;
};

void look_for_causes(const Subject& subject, const std::vector<FailedTest>& failures,
                     NoteList& list) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(10);
    const Source source(subject.program);
    if (!subject.program.error.empty()) return list.add(compile_error_notes(subject, source));
    if (failures.empty()) return;

    // These causes need no new build, and all else that goes wrong may follow from them.
    const FailedTest& smallest = failures[0];
    list.add(file_note(subject, source, smallest));
    if (list.notes.empty()) list.add(portability_notes(subject, source, smallest));
    const std::optional<Note> in_output = output_note(subject, source, smallest);
    if (list.notes.empty() && in_output && in_output->kind == Kind::extra_output)
        list.add(in_output);
    if (!list.notes.empty()) return;

    auto warnings = std::async(std::launch::async | std::launch::deferred, warning_notes,
                               std::cref(subject), std::cref(source), std::cref(smallest));
    const std::optional<languages::Program> checked = checked_build(subject, source);
    Notes symptoms;
    for (const FailedTest& failed : failures) {
        if (&failed != &smallest && std::chrono::steady_clock::now() > deadline) break;
        list.add(exception_note(source, failed.run));
        const std::optional<Note> found =
            checked ? check_note(subject, source, *checked, failed) : std::nullopt;
        list.add(found);
        if (found) continue;
        list.add(memory_note(subject, source, failed));
        if (failed.run.result.outcome != TestOutcome::time_limit) continue;
        if (const auto slow = slow_note(subject, source, checked, failed))
            symptoms.push_back(*slow);
    }
    list.add(warnings.get());
    list.add(in_output);
    list.add(symptoms);
}

}  // namespace

void SmallestFailures::add(const task::Test& test, const judge::TestRun& run) {
    const auto kind_of = [](const judge::TestRun& one) {
        return std::max(one.result.outcome, TestOutcome::wrong);
    };
    const auto rank_of = [](const judge::TestRun& one) {
        return std::pair(one.input.size(), std::string_view(one.input));
    };
    if (run.result.outcome == TestOutcome::accepted) return;
    const auto same = std::ranges::find(failures_, kind_of(run),
                                        [&](const FailedTest& one) { return kind_of(one.run); });
    if (same == failures_.end()) {
        failures_.push_back({test, run});
    } else if (rank_of(run) < rank_of(same->run)) {
        *same = {test, run};
    }
    std::ranges::sort(failures_, {}, [&](const FailedTest& one) { return rank_of(one.run); });
}

bool is_right(const task::Task& task, const FailedTest& failed, const std::string& output) {
    return judge::check(task, failed.test, failed.run.input, output).verdict.outcome ==
           Outcome::accepted;
}

Diagnosis diagnose(const Subject& subject, const SmallestFailures& failures) {
    NoteList list;
    bool had_fault = false;
    try {
        look_for_causes(subject, failures.all(), list);
    } catch (const std::runtime_error&) {
        // The score stands, and so do the notes that were found before the fault.
        had_fault = true;
    }
    const auto lines = std::ranges::count(subject.program.source, '\n') + 1;
    for (Note& note : list.notes) {
        // A line may be read from what the program printed.
        if (std::cmp_greater(note.line, lines)) note.line = 0;
        // A warning quotes only the source.
        note.fixed_words =
            note.kind == Kind::warning ? note.message : note.message.with_each_argument("…");
    }
    return {list.notes, had_fault};
}

}  // namespace trojka::diagnose
