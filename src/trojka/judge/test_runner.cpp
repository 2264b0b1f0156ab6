#include "trojka/judge/test_runner.hpp"

#include <algorithm>
#include <csignal>
#include <sstream>

#include "trojka/fastio/streams.hpp"
#include "trojka/portable/input_error.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::judge {
namespace {

using sandbox::mebibyte;

/// Finds the last line that is not part of a stack trace, whose lines are indented.
std::string last_error_line(const std::string& errors) {
    constexpr std::size_t longest = 160;
    std::istringstream lines(errors);
    std::string last;
    for (std::string line; std::getline(lines, line);) {
        const bool traced = line.empty() || line[0] == '\t' || line.starts_with("  $");
        if (!traced)
            last = line.substr(std::min(line.find_first_not_of(' '), line.size()), longest);
    }
    return text::printable(last);
}

unsigned time_factor_of(const languages::Toolchain& toolchain) {
    return toolchain.is_slow ? task::slow_language_factor : 1;
}

TestOutcome outcome_of(Outcome outcome) {
    switch (outcome) {
        case Outcome::accepted: return TestOutcome::accepted;
        case Outcome::partial: return TestOutcome::partial;
        case Outcome::wrong: return TestOutcome::wrong;
        case Outcome::unproved: break;
    }
    throw task::CheckerFault("it could not decide whether an output is right");
}

}  // namespace

TestRunner::TestRunner(const sandbox::Sandbox& sandbox, const task::Task& task,
                       languages::Program program, const Settings& settings)
    : sandbox_(sandbox),
      task_(task),
      toolchain_(*program.toolchain),
      description_(program.description),
      file_io_(settings.file_io) {
    constexpr std::uint64_t runtime_mib = 48;
    constexpr std::uint64_t least_heap_mib = 16;
    constexpr std::uint64_t largest_java_stack_mib = 1024;
    const task::Facts& facts = task.facts;
    const double seconds = settings.seconds.value_or(facts.seconds) * time_factor_of(toolchain_);
    const std::uint64_t mib = settings.memory_mib.value_or(facts.memory_mib);
    // A Java heap as large as the limit would pass the limit with garbage alone.
    const std::uint64_t heap_mib = std::max(mib, runtime_mib + least_heap_mib) - runtime_mib;
    job_.arguments = languages::with_value(
        languages::with_value(program.command, "{heap}", std::to_string(heap_mib)), "{stack}",
        std::to_string(std::min(mib, largest_java_stack_mib)));
    job_.limits = {seconds, 2 * seconds + 1, mib * mebibyte, facts.output_mib * mebibyte};
    job_.files = std::move(program.files);
    job_.etc_prefix = toolchain_.etc_prefix;
}

Conditions TestRunner::conditions() const {
    return {toolchain_.name, description_, time_factor_of(toolchain_), job_.limits};
}

/// The input is on standard input too, and standard output counts unless the file has some text.
sandbox::Run TestRunner::run_with_files(const std::string& input) const {
    sandbox::Job job = job_;
    job.files[task_.facts.name + ".in"] = input;
    job.products = task_.facts.name + ".out";
    sandbox::Run run = sandbox_.run(job, input);
    if (std::string& file = run.files[job.products]; !file.empty()) run.output = std::move(file);
    if (run.usage.signal == SIGXFSZ || run.output.size() > job.limits.output_bytes) {
        run.usage.over_output = true;
        run.output.clear();
    }
    return run;
}

TestOutcome TestRunner::outcome_of_failed(const sandbox::Run& run) const {
    const sandbox::Usage& usage = run.usage;
    const bool refused_memory = !usage.over_a_limit() && !toolchain_.out_of_memory.empty() &&
                                run.errors.find(toolchain_.out_of_memory) != std::string::npos;
    if (usage.over_memory || refused_memory) return TestOutcome::memory_limit;
    if (usage.over_output) return TestOutcome::output_limit;
    if (usage.over_cpu || usage.over_wall) return TestOutcome::time_limit;
    return TestOutcome::runtime_error;
}

Verdict TestRunner::check(const TestRun& run, const task::Text& answer) const {
    fastio::Engine engine = fastio::fastest_engine();
    engine.threads = 1;  // the other cores are running programs
    auto input = fastio::text_source(run.input, engine);
    auto output = fastio::text_source(run.output, engine);
    try {
        Verdict verdict = task_.check(input, output, answer);
        if (verdict.score < Score() || Score(1, 1) < verdict.score)
            throw task::CheckerFault("it gave a score that is not from 0 to 1");
        return verdict;
    } catch (const InputError& error) {
        throw task::CheckerFault(std::string("it refused a test's input: ") + error.what());
    }
}

TestRun TestRunner::run(const task::Test& test) const {
    std::string input = test.input();
    sandbox::Run ended = file_io_ ? run_with_files(input) : sandbox_.run(job_, input, supervisors_);
    if (const int error = ended.usage.exec_error; error != 0) {
        const std::string cause = std::generic_category().message(error);
        if (&toolchain_ != &languages::no_toolchain())
            throw sandbox::MachineFault("cannot start the compiled program: " + cause);
        throw languages::NotAProgram(
            "cannot run the program (" + cause +
            "). It must be built for Linux, or be a script whose #! line names a "
            "program under /usr");
    }
    TestRun run{{.name = test.name, .limits = job_.limits, .usage = ended.usage},
                std::move(input),
                std::move(ended.output)};
    if (ended.usage.succeeded()) {
        Verdict verdict = check(run, test.answer);
        run.result.outcome = outcome_of(verdict.outcome);
        run.result.score = verdict.score;
        run.result.checker_reason = std::move(verdict.reason);
    } else {
        run.result.outcome = outcome_of_failed(ended);
        run.result.last_error_line = last_error_line(ended.errors);
    }
    run.errors = std::move(ended.errors);
    return run;
}

}  // namespace trojka::judge
