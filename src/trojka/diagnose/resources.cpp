// Finds why a program takes too much time or memory.
#include <elf.h>

#include <algorithm>
#include <cmath>
#include <cstring>

#include "trojka/diagnose/causes.hpp"
#include "trojka/diagnose/phrases.hpp"
#include "trojka/text/format.hpp"

namespace trojka::diagnose {
namespace {

/// Keeps two significant digits.
Message rough(double seconds) {
    const double scale = std::pow(10, 1 - std::floor(std::log10(seconds)));
    return text::number(text::decimal(scale >= 1
                                          ? std::round(seconds * scale) / scale
                                          : std::round(seconds * scale) * std::round(1 / scale)));
}

/// Doubles the input's size until a run takes a sixth of the limit. If the last doubling multiplied
/// the time by r, the time grows as n to the power log2(r). The earlier runs together take no
/// longer than the last, so the whole costs about one time limit.
std::optional<Note> growth_note(const Subject& subject) {
    constexpr double measurable = 0.02;
    const task::Generator* const generator = subject.task.generator();
    const judge::TestRunner runner(subject.task, subject.program, subject.settings);
    const double limit = runner.job().limits.cpu_seconds;
    double start_up = 0;
    double before = 0;
    for (std::size_t size = 2; size <= generator->statement_size; size *= 2) {
        const judge::TestResult result =
            runner.run(task::generated_test({generator->shapes[0].name, size, 1})).result;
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
std::size_t line_of_loop(const Subject& subject, const std::optional<languages::Program>& checked,
                         const FailedTest& failed) {
    const LanguageRules& rules = rules_for(subject);
    if (rules.aborted_at.empty() || (!checked && !rules.check_flags.empty())) return 0;
    const judge::TestRunner runner(subject.task, checked.value_or(subject.program),
                                   {.seconds = 1, .file_io = subject.settings.file_io});
    sandbox::Job job = runner.job();
    job.limits.output_bytes = 256 * sandbox::mebibyte;
    std::vector<std::string>& command = job.arguments;
    command.insert(command.begin(), {"/usr/bin/env", "timeout", "--signal=ABRT", "0.4"});
    command.insert(command.begin() + 1, rules.abort_variables.begin(), rules.abort_variables.end());
    const auto pattern =
        languages::with_value({rules.aborted_at}, "{source}", subject.program.source_name);
    // A brute force may be slow on a tiny input too, and then no line is to blame. It does end on
    // a few digits, and on the task's first test.
    const bool is_enough =
        !subject.tries_edits || find(R"(\A\s*(\d\s+){0,8}\d?\z)", failed.run.input);
    const task::Test& test = is_enough ? failed.test : *subject.task.all_tests().front();
    const std::string input = is_enough ? failed.run.input : subject.task.input(test);
    const auto frame =
        is_tiny(input) ? find(pattern[0], runner.run(job, test, input).errors) : std::nullopt;
    return frame ? frame->number(0) : 0;
}

/// Adds up the memory that the system sets aside for the program's code and global variables.
std::uint64_t static_bytes(const std::string& executable) {
    Elf64_Ehdr header{};
    Elf64_Phdr segment{};
    if (!executable.starts_with(ELFMAG "\2") || executable.size() < sizeof header) return 0;
    std::memcpy(&header, executable.data(), sizeof header);
    std::uint64_t bytes = 0;
    for (std::size_t index = 0; index < header.e_phnum; ++index) {
        const std::size_t at = header.e_phoff + index * sizeof segment;
        if (at > executable.size() - sizeof segment) return 0;
        std::memcpy(&segment, &executable[at], sizeof segment);
        if (segment.p_type == PT_LOAD) bytes += segment.p_memsz;
    }
    return bytes;
}

}  // namespace

bool is_tiny(const std::string& input) { return input.size() <= 100 && !find(R"(\d{4})", input); }

std::optional<Note> slow_note(const Subject& subject,
                              const std::optional<languages::Program>& checked,
                              const FailedTest& failed) {
    const bool floods = failed.run.result.usage.over_output;
    if (!is_tiny(failed.run.input))
        return subject.task.generator() != nullptr && !floods ? growth_note(subject) : std::nullopt;
    const std::size_t line = line_of_loop(subject, checked, failed);
    if (floods) return Note{Kind::slow, line, Message(phrases::never_stops_printing)};
    return Note{Kind::slow, line,
                Message(line == 0 ? phrases::never_ends : phrases::never_ends_here)};
}

std::optional<Note> memory_note(const Subject& subject, const FailedTest& failed) {
    const judge::TestResult& result = failed.run.result;
    const auto executable = subject.program.files.find("program");
    if (result.usage.succeeded() || result.usage.over_cpu ||
        executable == subject.program.files.end())
        return std::nullopt;
    const std::uint64_t bytes = static_bytes(executable->second);
    const std::uint64_t limit = result.limits.memory_bytes;
    if (bytes <= limit) return std::nullopt;
    const auto line_of = rules_for(subject).line_of_large_array;
    return Note{
        Kind::memory, line_of == nullptr ? 0 : line_of(subject, bytes / 2),
        Message(phrases::arrays_need, bytes / sandbox::mebibyte, limit / sandbox::mebibyte)};
}

}  // namespace trojka::diagnose
