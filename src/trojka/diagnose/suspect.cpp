// Finds the line of a slip by trying small edits, until one makes the program pass every test.
//
// Edits are tried in the order of their ranks, and the first that passes is the result, however
// many threads there are. Each runs on the smallest failing test under a short limit, and then on
// the other small tests. One that is left gets a build of its own and all the tests, under the
// task's limits, so what the note says has been seen. Most edits cost one short run.
#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>

#include "trojka/diagnose/causes.hpp"
#include "trojka/diagnose/phrases.hpp"
#include "trojka/os/parallel.hpp"

namespace trojka::diagnose {
namespace {

using Clock = std::chrono::steady_clock;
using languages::Edit;
using languages::Program;

/// No edit is started after the first of these times, and no test after the second.
constexpr std::chrono::seconds time_to_try(9);
constexpr std::chrono::seconds time_to_confirm(12);

std::vector<Edit> likeliest_edits(const Program& program) {
    constexpr std::size_t longest_source = 32 << 10;
    if (program.source.size() > longest_source) return {};
    std::vector<Edit> edits = edits_of(program.source, program.toolchain->syntax);
    std::ranges::stable_sort(edits, {}, &Edit::rank);
    // A runtime that starts slowly gets through few edits, and a Java method has a limit of size.
    const std::size_t most = program.toolchain->is_slow ? 600 : 1500;
    if (edits.size() > most) edits.erase(edits.begin() + static_cast<long>(most), edits.end());
    return edits;
}

class Search {
public:
    Search(const Subject& subject, const FailedTest& failed)
        : subject_(subject), failed_(failed), edits_(likeliest_edits(subject.program)) {
        tests_.push_back(&failed.test);
        for (const task::Test* const test : subject.task.all_tests()) tests_.push_back(test);
        std::ranges::stable_sort(tests_.begin() + 1, tests_.end(), {}, &task::Test::size);
    }

    const Edit* first_that_passes() {
        const std::optional<SchemaForm>& form = rules_for(subject_).schema;
        Program shared = subject_.program;
        if (form && !edits_.empty()) shared = build_schema(*form);
        if (edits_.empty() || shared.files.empty()) return nullptr;
        // Without a schema each run brings its own files.
        if (!form) shared.files.clear();
        const judge::TestRunner runner(subject_.task, shared, subject_.settings);
        const auto try_those = [&](bool are_covered) {
            os::in_parallel(edits_.size(), subject_.settings.jobs, [&](std::size_t edit) {
                if (are_covered == (!schema_ || schema_->covers(edit))) try_out(runner, edit);
            });
        };
        try_those(true);
        if (found_ == SIZE_MAX) try_those(false);
        return found_ == SIZE_MAX ? nullptr : &edits_[found_];
    }

private:
    void keep(std::size_t edit) {
        for (std::size_t known = found_;
             edit < known && !found_.compare_exchange_weak(known, edit);)
            continue;
    }

    [[nodiscard]] bool is_past(std::chrono::seconds time) const {
        if (subject_.must_yield && subject_.must_yield()) throw Yielded();
        return Clock::now() > start_ + time;
    }

    Program build_schema(SchemaForm form) {
        constexpr int most_builds = 4;
        // Optimising takes longer than it saves, unless the test is large.
        if (failed_.run.result.usage.cpu_seconds > 0.05) std::erase(form.flags, "-O0");
        Schema& schema = schema_.emplace(subject_.program.source,
                                         subject_.program.toolchain->syntax, edits_, form);
        for (int builds = 0; builds < most_builds && !is_past(time_to_try); ++builds) {
            const std::chrono::duration<double> left = start_ + time_to_confirm - Clock::now();
            Program built = with_source(subject_, schema.text(), form.flags, left.count());
            if (!built.files.empty() || !schema.leave_out_errors(built.messages)) return built;
        }
        return {};
    }

    [[nodiscard]] bool passes_small_tests(const judge::TestRunner& runner, sandbox::Job job) const {
        constexpr std::size_t most_tests = 12;
        constexpr std::size_t small_bytes = 1024;
        const judge::TestRun& known = failed_.run;
        const sandbox::Usage& usage = known.result.usage;
        const double start_up = subject_.program.toolchain->is_slow ? 0.25 : 0.02;
        job.limits.cpu_seconds = std::min(
            job.limits.cpu_seconds, start_up + (usage.over_a_limit() ? 0 : 5 * usage.cpu_seconds));
        for (std::size_t at = 0; at < std::min(tests_.size(), most_tests); ++at) {
            if (at > 0 &&
                subject_.task.input(*tests_[at]).size() > known.input.size() + small_bytes)
                break;
            if (!is_accepted(runner, job, *tests_[at])) return false;
        }
        return true;
    }

    [[nodiscard]] bool is_accepted(const judge::TestRunner& runner, const sandbox::Job& job,
                                   const task::Test& test) const {
        try {
            return !is_past(time_to_confirm) &&
                   runner.judged(job, test).result.outcome == judge::TestOutcome::accepted;
        } catch (const task::TaskFault&) {
            // A checker may fail on an output that only an edit brings about.
            return false;
        }
    }

    void try_out(const judge::TestRunner& runner, std::size_t edit) {
        constexpr int most_own_builds = 6;
        if (edit > found_ || is_past(time_to_try)) return;
        sandbox::Job job = runner.job();
        if (schema_ && schema_->covers(edit)) {
            job.arguments.insert(job.arguments.begin(),
                                 {"/usr/bin/env", edit_variable + ("=" + std::to_string(edit))});
            if (!schema_->has(edit) || !passes_small_tests(runner, job)) return;
        } else if (schema_ &&
                   (edits_[edit].kind != Edit::Kind::constant || ++own_builds_ > most_own_builds)) {
            // Outside a schema's sites, only the global constants are worth a build each.
            return;
        }
        // A build cannot be stopped, so none starts while an earlier edit may yet be confirmed.
        std::unique_lock turn(confirming_, std::defer_lock);
        if (schema_) turn.lock();
        if (edit > found_ || is_past(time_to_try)) return;
        Program edited = with_source(subject_, edits_[edit].applied_to(subject_.program.source));
        if (edited.files.empty()) return;
        job.files = edited.files;
        if (!schema_ && !passes_small_tests(runner, job)) return;
        const judge::TestRunner own(subject_.task, std::move(edited), subject_.settings);
        const auto is_passed = [&](const task::Test* test) {
            return edit < found_ && is_accepted(own, own.job(), *test);
        };
        if (std::ranges::all_of(tests_, is_passed)) keep(edit);
    }

    const Subject& subject_;
    const FailedTest& failed_;
    Clock::time_point start_ = Clock::now();
    std::vector<Edit> edits_;
    std::vector<const task::Test*> tests_;
    std::optional<Schema> schema_;
    std::atomic<std::size_t> found_ = SIZE_MAX;
    std::atomic<int> own_builds_ = 0;
    std::mutex confirming_;
};

/// On one or two short answers, some edit would pass by chance.
bool can_tell_chance_apart(const judge::RunnableTask& task, const FailedTest& failed) {
    constexpr std::size_t enough_tests = 3;
    constexpr std::size_t enough_bytes = 16;
    return task.all_tests().size() >= enough_tests ||
           task.answer(failed.test).size() >= enough_bytes;
}

}  // namespace

Program with_source(const Subject& subject, std::string source,
                    const std::vector<std::string>& flags, double seconds) {
    Program program = subject.program;
    program.source = std::move(source);
    if (program.toolchain->modules != languages::Modules::imported)
        return subject.task.compiler().rebuild(std::move(program), flags, {}, seconds);
    program.files[program.source_name] = program.source;
    return program;
}

std::optional<Note> suspect_note(const Subject& subject, const FailedTest& failed) {
    constexpr std::array by_kind{&phrases::check_comparisons, &phrases::check_conditions,
                                 &phrases::check_arithmetic,  &phrases::check_constants,
                                 &phrases::check_bounds,      &phrases::check_variables,
                                 &phrases::check_jumps,       &phrases::check_reading};
    if (!can_tell_chance_apart(subject.task, failed)) return std::nullopt;
    Search search(subject, failed);
    const Edit* const edit = search.first_that_passes();
    if (edit == nullptr) return std::nullopt;
    const Message message(phrases::suspect, *by_kind.at(static_cast<std::size_t>(edit->kind)));
    return Note{Kind::suspect, edit->line, message, message};
}

}  // namespace trojka::diagnose
