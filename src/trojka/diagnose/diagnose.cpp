#include "trojka/diagnose/diagnose.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <future>
#include <utility>

#include "trojka/diagnose/causes.hpp"
#include "trojka/diagnose/patterns.hpp"
#include "trojka/diagnose/phrases.hpp"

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
    bool has_yielded = false;
};

/// Builds the program with run-time checks. Gives nothing if it has none, or if that fails.
std::optional<languages::Program> checked_build(const Subject& subject) {
    const LanguageRules& rules = rules_for(subject);
    if (rules.check_flags.empty()) return std::nullopt;
    languages::Program checked =
        subject.task.compiler().rebuild(subject.program, rules.check_flags, rules.check_files);
    if (checked.files.empty()) return std::nullopt;
    return checked;
}

/// Runs the checked build, and reads what its checks report.
std::optional<Note> check_note(const Subject& subject, const Source& source,
                               const languages::Program& checked, const FailedTest& failed) {
    const judge::TestResult& result = failed.run.result;
    judge::Settings settings = subject.settings;
    settings.seconds = result.outcome == judge::TestOutcome::time_limit ? 0.5 : 4;
    settings.memory_mib = 2 * result.limits.memory_bytes / sandbox::mebibyte + 256;
    const judge::TestRunner runner(subject.task, checked, settings);
    sandbox::Job job = runner.job();
    const std::string bytes = std::to_string(result.limits.memory_bytes);
    // The stack keeps its usual limit, so that an endless recursion fills it before the memory.
    job.arguments.insert(job.arguments.begin(), {"/usr/bin/prlimit", "--stack=" + bytes});
    if (result.outcome == judge::TestOutcome::memory_limit)
        job.arguments.insert(job.arguments.begin(), {"/usr/bin/env", "MOST_BYTES=" + bytes});
    const std::string errors = runner.run(job, failed.test, failed.run.input).errors;
    if (failed_in_grader(subject, errors)) return std::nullopt;
    return rules_for(subject).check_report(source, errors,
                                           result.usage.succeeded() || result.usage.over_cpu);
}

/// Finds the habits, which need no new build.
void look_for_habits(const Subject& subject, const Source& source, const FailedTest& failed,
                     NoteList& list) {
    const LanguageRules& rules = rules_for(subject);
    list.add(misfit_notes(subject, source, failed.run.errors));
    if (list.notes.empty() && find("^NameError", failed.run.errors))
        list.add(foreign_character_note(subject));
    if (list.notes.empty()) list.add(file_note(subject, source, failed));
    if (list.notes.empty() && rules.portability != nullptr)
        list.add(rules.portability(subject, source, failed));
    if (list.notes.empty()) list.add(ending_note(subject, source, failed));
}

bool has_a_stray_word(const Subject& subject, const FailedTest& failed) {
    if (!subject.are_answers_open) return false;
    const std::string answers = some_answers(subject);
    return std::ranges::any_of(
        find_all(R"(([^\s\d[:punct:]]+))", failed.run.output),
        [&](const Match& word) { return answers.find(word.groups[0]) == std::string::npos; });
}

/// Gives the pattern the line that prints it, and tells a coach of the setting that accepts it.
Note completed_pattern(const Subject& subject, const Source& source, const FailedTest& failed,
                       Note note) {
    const auto* const words = std::get_if<task::Words>(failed.test.comparison.get());
    const bool spacing_counts = words != nullptr && words->gaps >= task::Words::Gaps::trimmed_lines;
    const bool is_spacing = note.message.phrase() == &phrases::spacing_differs;
    // A tolerance is of no use to a number within a word, as in 0:1:0.
    const auto would_help = [&](std::string_view setting) {
        return setting != "tolerance" ||
               judge::compare(task::Floats{0.1, task::Floats::Error::either}, failed.run.output,
                              subject.task.answer(failed.test))
                       .outcome == Outcome::accepted;
    };
    if (const char* const setting = setting_that_accepts(note);
        setting != nullptr && words != nullptr && subject.task.facts.format == "bare" &&
        would_help(setting))
        note.message = Message(phrases::or_relax_the_task, note.message, std::string(setting));
    if (!judge::was_checked(failed.run.result.outcome)) return note;
    if (note.message.phrase() == &phrases::more_values)
        note.line = line_that_prints_nothing_needed(subject, source, failed);
    if (!is_of_form(note)) return note;
    // A word that other answers have is spelt rightly, so its line is not to blame.
    if (note.message.phrase() == &phrases::word_differs && !has_a_stray_word(subject, failed))
        return note;
    note.line =
        line_that_prints_the_difference(subject, source, failed, spacing_counts || is_spacing);
    // A line with no text of its own, which is right on some tests, only passes a fault on.
    if (subject.has_passed_a_test && !find(R"(["'](?!%[sc]["']|\s*[,)]))", source.line(note.line)))
        note.line = 0;
    return note;
}

/// A large test that takes too long needs another idea, and no small edit.
bool may_be_a_slip(const std::vector<FailedTest>& failures) {
    return std::ranges::all_of(failures, [](const FailedTest& failed) {
        return !failed.run.result.usage.over_cpu || is_tiny(failed.run.input);
    });
}

void look_for_slips(const Subject& subject, const Source& source,
                    const std::vector<FailedTest>& failures, NoteList& list) {
    const bool has_a_line = std::ranges::any_of(list.notes, &Note::line);
    list.add(subject.pattern);
    std::optional<Note> suspect;
    if (subject.tries_edits && !has_a_line && may_be_a_slip(failures))
        suspect = suspect_note(subject, failures[0]);
    const auto pattern = std::ranges::find(list.notes, Kind::pattern, &Note::kind);
    if (pattern != list.notes.end() && !suspect && !has_a_line)
        *pattern = completed_pattern(subject, source, failures[0], *pattern);
    list.add(suspect);
}

/// Tells whether the checked build found the cause.
bool look_for_crash(const Subject& subject, const Source& source,
                    const std::optional<languages::Program>& checked, const FailedTest& failed,
                    NoteList& list) {
    const LanguageRules& rules = rules_for(subject);
    if (rules.exception != nullptr && !failed_in_grader(subject, failed.run.errors))
        list.add(rules.exception(subject, failed.run.errors));
    const std::optional<Note> found =
        checked ? check_note(subject, source, *checked, failed) : std::nullopt;
    list.add(found ? found : memory_note(subject, failed));
    return found.has_value();
}

/// Whether the program was stopped while it still computed or printed.
bool ran_on(const FailedTest& failed) {
    const judge::TestResult& result = failed.run.result;
    return (result.outcome == TestOutcome::time_limit || result.usage.over_output) &&
           !result.usage.deadlocked;
}

void look_for_causes(const Subject& subject, const Source& source,
                     const std::vector<FailedTest>& failures, NoteList& list) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(10);
    const LanguageRules& rules = rules_for(subject);
    const FailedTest& smallest = failures[0];
    // The habits are told by an output, which an interactive task does not have.
    const bool has_output = !subject.task.is_interactive();
    has_output ? look_for_habits(subject, source, smallest, list)
               : list.add(deadlock_note(subject, smallest));
    const std::optional<Note> in_output =
        has_output ? output_note(subject, source, smallest) : std::nullopt;
    if (list.notes.empty() && in_output && in_output->kind == Kind::extra_output &&
        (in_output->line > 0 || !subject.pattern))
        list.add(in_output);
    if (list.notes.empty()) list.add(encoding_note(source, smallest));
    // Whatever else goes wrong may follow from a habit.
    if (!list.notes.empty()) return;

    auto warnings = std::async(std::launch::async | std::launch::deferred, [&] {
        return rules.warnings == nullptr ? Notes() : rules.warnings(subject, source, smallest);
    });
    const std::optional<languages::Program> checked = checked_build(subject);
    std::optional<Note> symptom;
    for (const FailedTest& failed : failures) {
        if (&failed != &smallest && std::chrono::steady_clock::now() > deadline) break;
        if (!look_for_crash(subject, source, checked, failed, list) && !symptom && ran_on(failed))
            symptom = slow_note(subject, checked, failed);
    }
    list.add(warnings.get());
    if (in_output && in_output->kind != Kind::extra_output) list.add(in_output);
    try {
        look_for_slips(subject, source, failures, list);
    } catch (const Yielded&) {
        list.has_yielded = true;
    }
    if (std::ranges::count(list.notes, Kind::suspect, &Note::kind) == 0) list.add(symptom);
}

std::optional<Note> compile_error_note(const Subject& subject, const Source& source) {
    if (subject.program.source.find('\0') != std::string::npos)
        return Note{Kind::source, 0, Message(phrases::not_utf8)};
    if (auto note = other_language_note(subject)) return note;
    if (auto note = foreign_character_note(subject)) return note;
    const auto read_errors = rules_for(subject).compile_error;
    return read_errors == nullptr ? std::nullopt : read_errors(subject, source);
}

}  // namespace

void SmallestFailures::add(const task::Test& test, const judge::TestRun& run, std::size_t subtask) {
    const auto kind_of = [](const FailedTest& one) {
        return std::max(one.run.result.outcome, TestOutcome::wrong);
    };
    const auto rank_of = [](const FailedTest& one) {
        const std::string_view input = one.run.input;
        return std::tuple(one.test.size == 0 ? input.size() : one.test.size, input.size(), input);
    };
    if (run.result.outcome == TestOutcome::accepted) return;
    const FailedTest& added = failures_.emplace_back(FailedTest{test, run, subtask});
    const auto same = std::ranges::find(failures_, kind_of(added), kind_of);
    if (&*same != &added)
        failures_.erase(rank_of(added) < rank_of(*same) ? same : --failures_.end());
    std::ranges::sort(failures_, {}, rank_of);
}

bool is_right(const judge::RunnableTask& task, const FailedTest& failed,
              const std::string& output) {
    return task.check(failed.test, failed.run.input, output).verdict.outcome == Outcome::accepted;
}

bool has_bad_exit_code(const FailedTest& failed) {
    const judge::TestResult& result = failed.run.result;
    return result.outcome == TestOutcome::runtime_error && result.usage.signal == 0;
}

const LanguageRules& rules_for(const Subject& subject) {
    static const LanguageRules none;
    static const std::array all{c_rules(), python_rules(), java_rules(), pascal_rules()};
    const auto* const found =
        std::ranges::find(all, subject.program.toolchain->family, &LanguageRules::family);
    return found == all.end() ? none : *found;
}

std::optional<Note> first_error_note(std::span<const Rule> rules, const std::string& messages,
                                     const std::optional<Match>& error) {
    if (!error) return apply(rules, messages, 0);
    const std::size_t line = error->number(0);
    return apply(rules, messages.substr(error->start, error->end - error->start), line)
        .value_or(Note{Kind::warning, line, Message(phrases::first_error)});
}

Diagnosis diagnose(const Subject& subject, const SmallestFailures& failures) {
    NoteList list;
    bool had_fault = false;
    try {
        const Source source(subject.program.source, subject.program.toolchain->syntax);
        if (!subject.program.error.empty()) {
            list.add(compile_error_note(subject, source));
        } else if (!failures.all().empty()) {
            look_for_causes(subject, source, failures.all(), list);
        }
    } catch (const std::runtime_error&) {
        // The score stands, and so do the notes that were found before the fault.
        had_fault = true;
    }
    const auto lines = std::ranges::count(subject.program.source, '\n') + 1;
    for (Note& note : list.notes) {
        // A line number comes from what the program printed, so it may be past the source's end.
        if (std::cmp_greater(note.line, lines)) note.line = 0;
        if (!note.fixed_words.empty()) continue;
        // A warning quotes only the source, so it gives away nothing of a hidden test.
        note.fixed_words =
            note.kind == Kind::warning ? note.message : note.message.with_each_argument("…");
    }
    return {list.notes, had_fault, list.has_yielded};
}

}  // namespace trojka::diagnose
