#include "trojka/judge/test_runner.hpp"

#include <algorithm>
#include <csignal>
#include <sstream>

#include "trojka/fastio/streams.hpp"
#include "trojka/judge/phrases.hpp"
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
    throw task::TaskFault("it could not decide whether an output is right");
}

}  // namespace

task::Ruling check(const task::Task& task, const task::Test& test, const std::string& input,
                   const std::string& output) {
    if (test.check) return test.check(input, output, test.answer);
    fastio::Engine engine = fastio::fastest_engine();
    engine.threads = 1;  // the other cores are running programs
    auto input_source = fastio::text_source(input, engine);
    auto output_source = fastio::text_source(output, engine);
    try {
        Verdict verdict = task.check(input_source, output_source, test.answer);
        if (verdict.score < Score() || Score(1, 1) < verdict.score)
            throw task::TaskFault("it gave a score that is not from 0 to 1");
        return {std::move(verdict)};
    } catch (const InputError& error) {
        throw task::TaskFault(std::string("it refused a test's input: ") + error.what());
    }
}

task::FileNames file_names(const task::Facts& facts, const Settings& settings) {
    if (!settings.file_io) return facts.files;
    if ((facts.files.input + facts.files.output).empty())
        return {facts.name + ".in", facts.name + ".out", true};
    return {facts.files.input, facts.files.output, true};
}

Message assumptions(const task::Facts& facts, const Settings& settings) {
    Message list;
    for (const auto& [key, message] : facts.assumed) {
        if ((key == "seconds" && settings.seconds) ||
            (key == "memory_mib" && settings.memory_mib) || (key == "files" && settings.file_io))
            continue;
        list = list.empty() ? message : Message(phrases::and_also, list, message);
    }
    return list;
}

TestRunner::TestRunner(const sandbox::Sandbox& sandbox, const task::Task& task,
                       languages::Program program, const Settings& settings)
    : sandbox_(sandbox),
      task_(task),
      toolchain_(*program.toolchain),
      description_(program.description),
      settings_(settings) {
    const task::Facts& facts = task.facts;
    const double seconds = settings.seconds.value_or(facts.seconds) * time_factor_of(toolchain_);
    const std::uint64_t mib = settings.memory_mib.value_or(facts.memory_mib);
    job_ = languages::job_of(std::move(program), {seconds, 2 * seconds + 1, mib * mebibyte,
                                                  facts.output_mib * mebibyte});
    // The output may go to a file.
    job_.limits.scratch_bytes = std::max(job_.limits.scratch_bytes, job_.limits.output_bytes);
}

Conditions TestRunner::conditions() const {
    return {toolchain_.name, description_, time_factor_of(toolchain_), job_.limits,
            assumptions(task_.facts, settings_)};
}

sandbox::Run TestRunner::run(const sandbox::Job& plain_job, const std::string& input) const {
    const auto [input_name, output_name, streams_too] = file_names(task_.facts, settings_);
    if ((input_name + output_name).empty()) return sandbox_.run(plain_job, input, supervisors_);
    sandbox::Job job = plain_job;
    if (!input_name.empty()) job.files[input_name] = input;
    if (job.products.empty()) job.products = output_name;
    sandbox::Run run = sandbox_.run(
        job, input_name.empty() || streams_too ? std::string_view(input) : "", supervisors_);
    if (output_name.empty()) return run;
    if (const std::string& file = run.files[output_name]; !file.empty() || !streams_too)
        run.output = file;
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

TestRun TestRunner::run(const task::Test& test) const {
    std::string input = test.input();
    sandbox::Run ended = this->run(job_, input);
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
        auto [verdict, points, is_for_judges] = check(task_, test, run.input, run.output);
        run.result.is_for_judges = is_for_judges;
        run.result.points = points;
        run.result.outcome = outcome_of(verdict.outcome);
        run.result.score = verdict.score;
        run.result.checker_reason = std::move(verdict.reason);
    } else {
        run.result.outcome = outcome_of_failed(ended);
        run.result.last_error_line = last_error_line(ended.errors);
        if (test.scores_failed_runs)
            run.result.score = check(task_, test, run.input, run.output).verdict.score;
    }
    run.errors = std::move(ended.errors);
    return run;
}

}  // namespace trojka::judge
