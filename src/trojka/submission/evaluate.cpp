#include "trojka/submission/evaluate.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <thread>

#include "trojka/diagnose/patterns.hpp"
#include "trojka/os/input_file.hpp"
#include "trojka/sandbox/packing.hpp"
#include "trojka/submission/phrases.hpp"
#include "trojka/submission/secrecy.hpp"
#include "trojka/submission/stored.hpp"
#include "trojka/text/format.hpp"

namespace trojka::submission {
namespace {

using judge::RunnableTask;
using judge::TestOutcome;

std::string file_name_of(const Source& source) {
    return std::filesystem::path(source.path).filename();
}

std::string cache_key(const RunnableTask& task, const Source& source,
                      const judge::Settings& settings) {
    static const std::string command = TROJKA_VERSION + os::stamp_of("/proc/self/exe");
    const task::Facts& facts = task.facts;
    return sandbox::pack(
        {source.text, sandbox::pack_files(source.companions), file_name_of(source), facts.name,
         std::to_string(task.folder.fingerprint),
         text::decimal(settings.seconds.value_or(facts.seconds)),
         std::to_string(settings.memory_mib.value_or(facts.memory_mib)),
         judge::assumptions(facts, settings).text(), settings.file_io ? "files" : "",
         settings.all_tests ? "all" : "",
         judge::compiler_for(task, settings).edition(*languages::toolchain_for(source.path)),
         command});
}

/// Replaces all of the result but its source with the one in the cache, if there is one.
bool recall(const RunnableTask& task, const Options& options, const std::string& key,
            Result& result) {
    if (options.memory == nullptr || options.memory->is_fresh) return false;
    std::optional<sandbox::Files> files = task.compiler().cache().find(key);
    if (!files) return false;
    Source source = std::move(result.source);
    result = stored_result((*files)["result"]);
    result.source = std::move(source);
    return true;
}

void remember(const RunnableTask& task, const Options& options, const std::string& key,
              const Result& result) {
    if (options.memory != nullptr)
        task.compiler().cache().store(key, {{"result", to_stored(result)}});
}

void generate_tests(const std::stop_token& stop, const RunnableTask& task) try {
    for (const task::Subtask& subtask : task.subtasks) {
        for (const task::Test& test : subtask.tests) {
            if (!stop.stop_requested()) std::ignore = task.input(test);
        }
    }
} catch (const std::exception&) {
    // A fault in a test shows again when the test is run.
}

void run_only(const judge::TestRunner& runner, const std::vector<PlacedTest>& tests,
              const judge::Observer& observe, Result& result) {
    result.judgement = judge::not_judged(runner.task(), judge::Status::judged, {});
    result.judgement.conditions = runner.conditions();
    for (const auto& [test, subtask] : tests) {
        const judge::TestRun run = runner.recorded(*test);
        observe(*test, subtask, run);
        result.judgement.tests_of(subtask).push_back(run.result);
        result.runs.push_back(judge::shown(runner.task(), *test, run, subtask));
    }
}

/// No program prints this test's answer, so no note can claim that an output was right.
task::Test unanswered_test(const std::string& input) {
    task::Test test{.input = {input, task::Text::Lines::as_typed_and_ended}};
    test.answer.source = "\x01unknown";
    test.comparison = std::make_shared<const task::Comparison>(task::Words{});
    return test;
}

/// Gives the smallest failing test of each outcome.
std::map<TestOutcome, PlacedTest> smallest_failing(const RunnableTask& task,
                                                   const task::Marks& marks, Tests tests) {
    const auto size_of = [&](const task::Test& test) {
        return test.size == 0 ? task.input(test).size() : test.size;
    };
    std::map<TestOutcome, PlacedTest> smallest;
    for (std::size_t subtask = 0; subtask < marks.size(); ++subtask) {
        for (std::size_t index = 0; index < marks[subtask].size(); ++index) {
            const TestOutcome outcome = marks[subtask][index].outcome;
            if (outcome == TestOutcome::accepted || outcome == TestOutcome::skipped) continue;
            const task::Test& test = task.tests_of(subtask)[index];
            PlacedTest& best = smallest[std::max(outcome, TestOutcome::wrong)];
            if (best.first == nullptr || size_of(test) < size_of(*best.first))
                best = {&test, subtask};
        }
        if (subtask == 0 && tests == Tests::hidden && !smallest.empty()) break;
    }
    return smallest;
}

/// Gives what kept the help from being whole. The marks stand in any case.
diagnose::Diagnosis help(const RunnableTask& task, const languages::Program& program,
                         const diagnose::SmallestFailures& failures, const Options& options,
                         Result& result, Tests tests = Tests::open) {
    try {
        if (options.shows_failure && !failures.all().empty()) {
            const auto& [test, run, subtask] = failures.all()[0];
            const judge::TestRunner runner(task, program, options.settings);
            result.failure = judge::explained(task, test, runner.with_dialogue(test, run), subtask);
            if (options.on_failure) options.on_failure(*result.failure);
        }
    } catch (const std::runtime_error&) {
        return {.notes = {}, .had_fault = true};
    }
    if (!options.diagnoses) return {};
    // A run on some tests must tell nothing of the others.
    diagnose::Subject subject{
        task, program, options.settings, result.pattern, options.only.empty(), options.must_yield};
    subject.are_answers_open = options.only.empty() && tests == Tests::open;
    for (const std::vector<task::Mark>& group : result.judgement.marks()) {
        if (std::ranges::count(group, TestOutcome::accepted, &task::Mark::outcome) > 0)
            subject.has_passed_a_test = true;
    }
    diagnose::Diagnosis found = diagnose::diagnose(subject, failures);
    result.notes = found.notes;
    return found;
}

}  // namespace

Source source_at(const std::string& path) {
    return {path, languages::toolchain_for(path) == nullptr
                      ? ""
                      : os::read_file(path, languages::largest_source + 1)};
}

languages::Program build(const RunnableTask& task, const Source& source,
                         const judge::Settings& settings, judge::Whose grader) {
    const languages::Compiler compiler = judge::compiler_for(task, settings);
    if (languages::toolchain_for(source.path) == nullptr) return compiler.build(source.path);
    std::jthread generating;
    try {
        if (task.built_in != nullptr && settings.jobs > 1)
            generating = std::jthread(generate_tests, std::cref(task));
    } catch (const std::system_error&) {
        // With no thread to spare, each test is generated when it is needed.
    }
    return judge::build_for(task, compiler, file_name_of(source), source.text, source.companions,
                            grader);
}

Result evaluate(const RunnableTask& task, Source source, const Options& options) {
    Result result{{}, std::move(source)};
    const std::string key =
        options.memory == nullptr ? "" : cache_key(task, result.source, options.settings);
    if (recall(task, options, key, result)) {
        ++options.memory->reused;
        add_help(task, options, result);
        return result;
    }

    const languages::Program program = build(task, result.source, options.settings);
    result.secret = secret_of(task, result.source.path);
    diagnose::SmallestFailures failures;
    diagnose::Patterns patterns(program.source);
    const auto observe = [&](const task::Test& test, std::size_t subtask,
                             const judge::TestRun& run) {
        patterns.add(task, test, run);
        if (options.shows_failure || options.diagnoses) failures.add(test, run, subtask);
        if (options.observe) options.observe(test, subtask, run);
    };
    if (options.only.empty() || !program.error.empty()) {
        result.judgement = judge::judge(task, program, options.settings, options.progress, observe);
    } else {
        run_only({task, program, options.settings}, options.only, observe, result);
    }
    result.pattern = patterns.note();
    remember(task, options, key, result);
    if (options.on_score) options.on_score(result);
    if (!result.judgement.has_full_marks()) help(task, program, failures, options, result);
    return result;
}

std::pair<Result, judge::TestRun> run_on(const RunnableTask& task, Source source,
                                         const std::string& input,
                                         const judge::Settings& settings) {
    const languages::Program program = build(task, source, settings, judge::Whose::handed_out);
    const bool compiles = program.error.empty();
    const judge::Status status = compiles ? judge::Status::judged : judge::Status::compile_error;
    Result result{judge::not_judged(task, status, program.error), std::move(source)};
    judge::TestRun run;
    diagnose::SmallestFailures failures;
    if (compiles) {
        // A grader that is handed out in place of the jury's stands in for the interactor too.
        const bool talks =
            task.is_interactive() && secret_of(task, result.source.path) == Secret::nothing;
        const task::Test test = talks ? task.test_for(input, true) : unanswered_test(input);
        try {
            run = judge::TestRunner(task, program, settings).recorded(test);
        } catch (const task::TaskFault&) {
            throw UsageError(phrases::no_test_for_interactor);
        }
        if (!talks && judge::was_checked(run.result.outcome))
            run.result = {.name = "", .outcome = TestOutcome::accepted, .usage = run.result.usage};
        failures.add(test, run, 0);
    }
    result.notes = diagnose::diagnose({task, program, settings}, failures).notes;
    return {std::move(result), std::move(run)};
}

bool add_help(const RunnableTask& task, const Options& options, Result& result, Tests tests) {
    if (result.judgement.has_full_marks() || !(options.shows_failure || options.diagnoses))
        return true;
    try {
        // A fresh judgement may differ from an earlier one, and then needs its own help.
        const task::Marks marks = result.judgement.marks();
        std::string key = cache_key(task, result.source, options.settings) +
                          (options.diagnoses ? "notes" : "failure");
        for (const std::vector<task::Mark>& group : marks) {
            for (const task::Mark& mark : group) key += static_cast<char>(mark.outcome);
        }
        if (recall(task, options, key, result)) return true;

        const languages::Program program = build(task, result.source, options.settings);
        diagnose::SmallestFailures failures;
        if (program.error.empty()) {
            const judge::TestRunner runner(task, program, options.settings);
            for (const auto& [outcome, placed] : smallest_failing(task, marks, tests))
                failures.add(*placed.first, runner.run(*placed.first), placed.second);
        }
        const diagnose::Diagnosis found = help(task, program, failures, options, result, tests);
        if (found.has_yielded) return false;
        if (!found.had_fault) remember(task, options, key, result);
    } catch (const std::runtime_error&) {
        // The marks stand, and the next run looks for this help again.
    }
    return true;
}

}  // namespace trojka::submission
