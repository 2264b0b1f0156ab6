#include "trojka/classroom/examiner.hpp"

#include "trojka/classroom/names.hpp"
#include "trojka/judge/failure.hpp"
#include "trojka/judge/judge.hpp"
#include "trojka/os/input_file.hpp"
#include "trojka/sandbox/packing.hpp"
#include "trojka/text/format.hpp"

namespace trojka::classroom {
namespace {

using judge::TestOutcome;

constexpr const char* entry_name = "result";

std::string file_name_of(const Result& result) {
    return std::filesystem::path(source_name(result.path)).filename();
}

std::string key_of(const Examiner& examiner, const task::Task& task, const Result& result) {
    static const std::string command = TROJKA_VERSION + os::stamp_of("/proc/self/exe");
    const task::Facts& facts = task.facts;
    const judge::Settings& settings = examiner.settings;
    const std::string name = file_name_of(result);
    return sandbox::pack({result.source, sandbox::pack_files(result.companions), name, facts.name,
                          std::to_string(facts.fingerprint),
                          text::decimal(settings.seconds.value_or(facts.seconds)),
                          std::to_string(settings.memory_mib.value_or(facts.memory_mib)),
                          judge::assumptions(facts, settings).text(),
                          settings.file_io ? "files" : "", settings.all_tests ? "all" : "",
                          examiner.compiler.edition(*languages::toolchain_for(name)), command});
}

std::optional<std::string> kept(const Examiner& examiner, const std::string& key) {
    if (examiner.is_fresh) return std::nullopt;
    std::optional<sandbox::Files> files = examiner.compiler.cache().find(key);
    if (!files) return std::nullopt;
    return std::move((*files)[entry_name]);
}

languages::Program program_of(const Examiner& examiner, const task::Task& task,
                              const Result& result) {
    return examiner.compiler.build_source(file_name_of(result), result.source, task.facts.macro,
                                          result.companions);
}

/// A test and its subtask, which is 0 for a sample.
using PlacedTest = std::pair<const task::Test*, std::size_t>;

/// Gives the smallest failing test of each outcome.
std::map<TestOutcome, PlacedTest> smallest_failing(const task::Task& task,
                                                   const judge::Judgement& judgement,
                                                   bool prefers_samples) {
    std::map<TestOutcome, PlacedTest> smallest;
    const task::Marks marks = judgement.marks();
    for (std::size_t subtask = 0; subtask < marks.size(); ++subtask) {
        for (std::size_t index = 0; index < marks[subtask].size(); ++index) {
            const TestOutcome outcome = marks[subtask][index].outcome;
            if (outcome == TestOutcome::accepted || outcome == TestOutcome::skipped) continue;
            const task::Test& test = task.suite().group(subtask)[index];
            PlacedTest& best = smallest[std::max(outcome, TestOutcome::wrong)];
            if (best.first == nullptr || test.size < best.first->size) best = {&test, subtask};
        }
        if (subtask == 0 && prefers_samples && !smallest.empty()) break;
    }
    return smallest;
}

diagnose::SmallestFailures run_again(const diagnose::Subject& subject,
                                     const judge::Judgement& judgement, bool prefers_samples,
                                     Help& help) {
    const judge::TestRunner runner(subject.sandbox, subject.task, subject.program,
                                   subject.settings);
    diagnose::SmallestFailures failures;
    for (const auto& [outcome, placed] :
         smallest_failing(subject.task, judgement, prefers_samples)) {
        const judge::TestRun run = runner.run(*placed.first);
        failures.add(*placed.first, run);
        if (run.result.outcome == TestOutcome::accepted || failures.all()[0].run.input != run.input)
            continue;
        help.smallest_failure = judge::failure_of(subject.task, *placed.first, run);
        help.smallest_failure->subtask = placed.second;
    }
    return failures;
}

}  // namespace

Result Examiner::judge(const task::Task& task, std::string path, std::string source,
                       sandbox::Files companions) const {
    Result result{{}, {}, std::move(path), std::move(source), std::move(companions)};
    const std::string key = key_of(*this, task, result);
    if (const std::optional<std::string> bytes = kept(*this, key)) {
        result.judgement = from_bytes<judge::Judgement>(*bytes);
        ++reused;
        return result;
    }
    result.judgement = judge::judge(sandbox, task, program_of(*this, task, result), settings);
    compiler.cache().store(key, {{entry_name, to_bytes(result.judgement)}});
    return result;
}

Help Examiner::help(const task::Task& task, const Result& result) const {
    Help help;
    if (result.judgement.has_full_marks()) return help;
    try {
        // A fresh judgement may differ from an earlier one, and then needs its own help.
        std::string key = key_of(*this, task, result) + (diagnoses ? "notes" : "failure") +
                          (prefers_samples ? "samples" : "");
        for (const std::vector<task::Mark>& marks : result.judgement.marks()) {
            for (const task::Mark& mark : marks) key += static_cast<char>(mark.outcome);
        }
        if (const std::optional<std::string> bytes = kept(*this, key))
            return from_bytes<Help>(*bytes);

        const languages::Program program = program_of(*this, task, result);
        const diagnose::Subject subject{sandbox, compiler, task, program, settings};
        const diagnose::SmallestFailures failures =
            program.error.empty() ? run_again(subject, result.judgement, prefers_samples, help)
                                  : diagnose::SmallestFailures();
        const diagnose::Diagnosis found =
            diagnoses ? diagnose::diagnose(subject, failures) : diagnose::Diagnosis();
        help.notes = found.notes;
        if (!found.had_fault) compiler.cache().store(key, {{entry_name, to_bytes(help)}});
    } catch (const std::runtime_error&) {
        // The marks stand, and the next run looks for this help again.
    }
    return help;
}

}  // namespace trojka::classroom
