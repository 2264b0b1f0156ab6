#include "trojka/judge/test_runner.hpp"

#include <algorithm>
#include <csignal>
#include <sstream>

#include "trojka/judge/difference.hpp"
#include "trojka/judge/phrases.hpp"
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
    throw task::TaskFault(task::Role::checker, Message(phrases::undecided));
}

bool has_interactor(const task::Test& test) {
    return test.comparison && std::holds_alternative<task::Interactor>(*test.comparison);
}

Excerpt excerpt_of(std::string_view text) {
    constexpr std::size_t max_lines = 12;
    constexpr std::size_t longest_line = 400;
    Excerpt excerpt{"", text.size()};
    for (std::size_t lines = 0; lines < max_lines && !text.empty(); ++lines) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        if (line.ends_with('\r')) line.remove_suffix(1);
        const bool fits = line.size() <= longest_line;
        excerpt.lines += fits ? text::printable(line) + "\n"
                              : text::printable(line.substr(0, longest_line / 4)) + "...\n";
        excerpt.is_whole = excerpt.is_whole && fits;
    }
    excerpt.is_whole = excerpt.is_whole && text.empty();
    return excerpt;
}

}  // namespace

ShownRun shown(const RunnableTask& task, const task::Test& test, const TestRun& run,
               std::size_t subtask) {
    document::Document dialogue = run.dialogue;
    if (has_interactor(test) && dialogue.parts.empty()) dialogue.paragraph(phrases::no_dialogue);
    const std::string answer = task.answer(test);
    const bool is_wrong = run.result.outcome == TestOutcome::wrong;
    return {run.result,
            excerpt_of(run.input),
            excerpt_of(run.output),
            excerpt_of(answer),
            excerpt_of(run.errors),
            {},
            subtask,
            dialogue,
            is_wrong ? difference_of(*test.comparison, run.output, answer) : document::Document()};
}

ShownRun explained(const RunnableTask& task, const task::Test& test, const TestRun& run,
                   std::size_t subtask) {
    ShownRun result = shown(task, test, run, subtask);
    // A walk through the right answer would say nothing about a crash or a time-out.
    if (task.built_in == nullptr || !was_checked(run.result.outcome)) return result;
    portable::TextSource input(run.input);
    portable::TextSource output(run.output);
    result.explanation = task.built_in->explain(input, &output, {fastio::fastest_engine()});
    return result;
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

TestRunner::TestRunner(const RunnableTask& task, languages::Program program,
                       const Settings& settings)
    : task_(task),
      toolchain_(*program.toolchain),
      description_(program.description),
      settings_(settings) {
    const task::Facts& facts = task.facts;
    const double seconds = settings.seconds.value_or(facts.seconds) * time_factor_of(toolchain_);
    if (seconds == 0) throw std::logic_error("a time limit was not measured");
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

sandbox::Conversation TestRunner::converse(const sandbox::Job& job, const task::Test& test,
                                           const std::string& input, bool is_recorded) const {
    return task_.interaction(test).run(task_.sandbox(), {job, supervisors_},
                                       {input, input, task_.answer(test)}, is_recorded);
}

sandbox::Run TestRunner::run(const sandbox::Job& plain_job, const task::Test& test,
                             const std::string& input) const {
    if (has_interactor(test))
        return joined(converse(plain_job, test, input, false).students, plain_job.limits);
    const auto [input_name, output_name, streams_too] = file_names(task_.facts, settings_);
    if ((input_name + output_name).empty())
        return task_.sandbox().run(plain_job, input, supervisors_);
    sandbox::Job job = plain_job;
    if (!input_name.empty()) job.files[input_name] = input;
    if (job.products.empty()) job.products = output_name;
    sandbox::Run run = task_.sandbox().run(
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

TestRun TestRunner::with_dialogue(const task::Test& test, TestRun run) const {
    if (!has_interactor(test)) return run;
    TestRun again = recorded(test);
    return again.result.outcome == run.result.outcome ? again : run;
}

TestRun TestRunner::judged(const sandbox::Job& job, const task::Test& test,
                           bool is_recorded) const {
    std::string input = task_.input(test);
    std::optional<sandbox::Conversation> talk;
    if (has_interactor(test)) talk = converse(job, test, input, is_recorded);
    sandbox::Run ended =
        talk ? joined(std::move(talk->students), job.limits) : this->run(job, test, input);
    if (const int error = ended.usage.exec_error; error != 0) {
        if (&toolchain_ != &languages::no_toolchain())
            throw sandbox::MachineFault(phrases::cannot_start, os::system_error(error));
        throw UsageError(phrases::not_a_program, os::system_error(error));
    }
    TestRun run{{.name = test.name, .limits = job.limits, .usage = ended.usage},
                std::move(input),
                std::move(ended.output)};
    std::optional<Ruling> ruling;
    if (talk) {
        ruling = task_.rule_on(test, run.input, *talk, ended.usage);
        run.output = talk->dialogue.output;
        if (is_recorded) run.dialogue = dialogue_document(talk->dialogue);
    } else if (ended.usage.succeeded()) {
        ruling = task_.check(test, run.input, run.output);
    }
    if (ruling) {
        auto& [verdict, points, is_for_judges] = *ruling;
        // How a program ends after it was rejected is of no account.
        run.result.usage = {std::min(ended.usage.cpu_seconds, job.limits.cpu_seconds),
                            ended.usage.peak_bytes};
        run.result.is_for_judges = is_for_judges;
        run.result.points = points;
        run.result.outcome = outcome_of(verdict.outcome);
        run.result.score = verdict.score;
        run.result.checker_reason = std::move(verdict.reason);
    } else {
        run.result.outcome = outcome_of_failed(ended);
        run.result.last_error_line = last_error_line(ended.errors);
        if (std::holds_alternative<task::LineCount>(*test.comparison))
            run.result.score = task_.check(test, run.input, run.output).verdict.score;
    }
    run.errors = std::move(ended.errors);
    return run;
}

}  // namespace trojka::judge
