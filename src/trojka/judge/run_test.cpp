#include "trojka/judge/run_test.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <sstream>

#include "trojka/fastio/streams.hpp"
#include "trojka/judge/phrases.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::judge {
namespace {

using sandbox::mebibyte;

/// The last line that is not part of a stack trace, which is indented.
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

Message crash(const sandbox::Run& run) {
    const sandbox::Usage& usage = run.usage;
    if (usage.over_processes) return Message(phrases::over_processes, sandbox::max_processes);
    const char* const name = sigabbrev_np(usage.signal);
    const Message ending =
        usage.signal == 0
            ? Message(phrases::exited, std::to_string(usage.exit_code))
            : Message(phrases::signalled,
                      name != nullptr ? "SIG" + std::string(name) : std::to_string(usage.signal));
    const std::string words = last_error_line(run.errors);
    return words.empty() ? ending : Message(phrases::last_error_line, ending, words);
}

TestOutcome outcome_of(Outcome outcome) {
    switch (outcome) {
        case Outcome::accepted: return TestOutcome::accepted;
        case Outcome::partial: return TestOutcome::partial;
        case Outcome::wrong: return TestOutcome::wrong;
        case Outcome::unproved: break;
    }
    throw std::logic_error("the checker left a test unproved");
}

double thousandths(double value) { return std::round(value * 1000) / 1000; }

}  // namespace

TestRunner::TestRunner(const sandbox::Sandbox& sandbox, const task::Task& task,
                       languages::Program program, const Settings& settings)
    : sandbox_(sandbox), task_(task), toolchain_(*program.toolchain), language_(settings.language) {
    constexpr std::uint64_t runtime_mib = 48;
    constexpr std::uint64_t least_heap_mib = 16;
    constexpr std::uint64_t largest_java_stack_mib = 1024;
    const task::TaskFacts facts = task.facts();
    const double seconds = settings.seconds.value_or(facts.seconds) * toolchain_.time_factor;
    const std::uint64_t mib = settings.memory_mib.value_or(facts.memory_mib);
    // A heap as large as the limit would pass it with garbage alone.
    const std::uint64_t heap_mib = std::max(mib, runtime_mib + least_heap_mib) - runtime_mib;
    job_.arguments = languages::with_value(
        languages::with_value(program.command, "{heap}", std::to_string(heap_mib)), "{stack}",
        std::to_string(std::min(mib, largest_java_stack_mib)));
    job_.limits = {seconds, 2 * seconds + 1, mib * mebibyte, facts.output_mib * mebibyte};
    job_.files = std::move(program.files);
    job_.etc_prefix = toolchain_.etc_prefix;
    options_.engine.threads = 1;
}

Message TestRunner::describe_limits() const {
    const Message limits(phrases::limits, toolchain_.name,
                         text::decimal(thousandths(job_.limits.cpu_seconds)),
                         job_.limits.memory_bytes / mebibyte);
    if (toolchain_.time_factor == 1) return Message(limits);
    return Message(phrases::longer_time, limits, toolchain_.name, toolchain_.time_factor);
}

std::optional<TestRunner::Failure> TestRunner::failure_of(const sandbox::Run& run) const {
    const sandbox::Usage& usage = run.usage;
    const sandbox::Limits& limits = job_.limits;
    if (usage.succeeded()) return std::nullopt;
    const bool refused_memory = !usage.over_a_limit() && !toolchain_.out_of_memory.empty() &&
                                run.errors.find(toolchain_.out_of_memory) != std::string::npos;
    if (usage.over_memory || refused_memory) {
        return {{TestOutcome::memory_limit,
                 Message(phrases::over_memory, limits.memory_bytes / mebibyte)}};
    }
    if (usage.over_output)
        return {{TestOutcome::output_limit,
                 Message(phrases::over_output, limits.output_bytes / mebibyte)}};
    if (usage.over_cpu)
        return {{TestOutcome::time_limit,
                 Message(phrases::over_cpu, text::decimal(thousandths(limits.cpu_seconds)))}};
    if (usage.over_wall)
        return {{TestOutcome::time_limit,
                 Message(phrases::over_wall, text::decimal(thousandths(limits.wall_seconds)))}};
    return {{TestOutcome::runtime_error, crash(run)}};
}

TestRun TestRunner::attempt(std::string_view input) const {
    sandbox::Run run = sandbox_.run(job_, input);
    if (const int error = run.usage.exec_error; error != 0) {
        const std::string cause = std::generic_category().message(error);
        if (&toolchain_ != &languages::no_toolchain())
            throw sandbox::MachineFault("cannot start the compiled program: " + cause);
        throw languages::NotAProgram(
            "cannot run the program (" + cause +
            "). It must be built for Linux, or be a script whose #! line names a "
            "program under /usr");
    }
    TestResult result{
        .name = {},
        .cpu_seconds = thousandths(run.usage.cpu_seconds),
        .peak_mib = thousandths(static_cast<double>(run.usage.peak_bytes) / mebibyte)};
    if (const std::optional<Failure> failure = failure_of(run)) {
        result.outcome = failure->outcome;
        result.message = failure->reason.text(language_);
        return {result, std::move(run.output)};
    }
    auto input_source = fastio::text_source(input, options_.engine);
    auto output_source = fastio::text_source(run.output, options_.engine);
    const Verdict verdict = task_.check(input_source, output_source, options_);
    result.outcome = outcome_of(verdict.outcome);
    result.score = verdict.score;
    result.message = verdict.reason.text(language_);
    return {result, std::move(run.output)};
}

}  // namespace trojka::judge
