// Estimates how a program's time grows.
//
// The size is doubled until a run takes a third of the limit. If the last doubling multiplied the
// time by r, the time grows as n to the power log2(r). The runs before the last take as long
// together as the last does, or less, so the whole costs about one time limit.
#include <cmath>

#include "trojka/diagnose/causes.hpp"
#include "trojka/diagnose/phrases.hpp"
#include "trojka/text/format.hpp"

namespace trojka::diagnose {
namespace {

/// Keeps two significant digits.
std::string rough(double seconds) {
    const double scale = std::pow(10, 1 - std::floor(std::log10(seconds)));
    return text::decimal(scale >= 1 ? std::round(seconds * scale) / scale
                                    : std::round(seconds * scale) * std::round(1 / scale));
}

std::optional<Note> growth_note(const Subject& subject) {
    constexpr double measurable = 0.02;
    const auto& generator = subject.task.generator;
    const judge::TestRunner runner(subject.sandbox, subject.task, subject.program,
                                   subject.settings);
    const double limit = runner.job().limits.cpu_seconds;
    double start_up = 0;
    double before = 0;
    for (std::size_t size = 2; size <= generator->statement_size; size *= 2) {
        const judge::TestResult result =
            runner.run(task::generated_test(subject.task, {generator->shapes[0].name, size, 1}))
                .result;
        if (result.usage.over_cpu && before > 0)
            return Note{Kind::slow, 0,
                        Message(phrases::explodes, size / 2, size, generator->statement_size)};
        if (!result.usage.succeeded()) break;
        if (size == 2) start_up = result.usage.cpu_seconds;
        const double seconds = std::max(result.usage.cpu_seconds - start_up, 1e-3);
        const double power = std::round(std::log2(seconds / before));
        if (before >= measurable && seconds > limit / 6 && power >= 2) {
            const double largest =
                seconds *
                std::pow(static_cast<double>(generator->statement_size) / static_cast<double>(size),
                         power);
            if (largest < limit) break;
            return Note{Kind::slow, 0,
                        Message(phrases::grows, text::decimal(power), size, rough(seconds),
                                generator->statement_size, rough(largest))};
        }
        before = seconds;
    }
    return std::nullopt;
}

/// Interrupts the program, and reads the line that it was on from the trace.
std::size_t line_of_loop(const Subject& subject, const languages::Program& program,
                         const FailedTest& failed) {
    const judge::TestRunner runner(subject.sandbox, subject.task, program,
                                   {.file_io = subject.settings.file_io});
    sandbox::Job job = runner.job();
    job.arguments.insert(job.arguments.begin(), {"/usr/bin/env", "PYTHONFAULTHANDLER=1", "timeout",
                                                 "--signal=ABRT", "0.4"});
    const auto frame =
        find(R"(main\.(c:|cpp:|py", line )([0-9]+))", runner.run(job, failed.run.input).errors);
    return frame ? frame->number(1) : 0;
}

}  // namespace

std::optional<Note> slow_note(const Subject& subject, const Source& source,
                              const std::optional<languages::Program>& checked,
                              const FailedTest& failed) {
    constexpr std::size_t tiny_bytes = 100;
    if (failed.run.input.size() > tiny_bytes)
        return subject.task.generator ? growth_note(subject) : std::nullopt;
    std::size_t line = 0;
    if (source.is_in("Python")) line = line_of_loop(subject, subject.program, failed);
    if (source.is_c_or_cpp() && checked) line = line_of_loop(subject, *checked, failed);
    return Note{Kind::slow, line,
                Message(line == 0 ? phrases::never_ends : phrases::never_ends_here)};
}

}  // namespace trojka::diagnose
