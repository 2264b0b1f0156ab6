// Builds a program with run-time checks, and puts what they report into plain words.
#include <array>

#include "trojka/diagnose/causes.hpp"
#include "trojka/diagnose/phrases.hpp"

namespace trojka::diagnose {
namespace {

// This file is linked with a C or C++ program. It sets up the sanitizers, and adds two checks:
// that a number which is read into an int fits there, and that the heap stays within MOST_BYTES.
// The check for use after return is off, since it makes an endless recursion too slow to overflow.
// The two mangled names are those of istream's >>, whose header would be slow to compile.
constexpr const char* added_source = R"(
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static void require_int(long long value) {
    if (value == (int)value) return;
    fprintf(stderr, "runtime error: read %lld into an int\n", value);
    abort();
}
#ifdef __cplusplus
extern "C" {
void* read_long_long(void* stream, long long* target) asm("_ZNSirsERx");
void* read_int(void* stream, int* target) asm("_ZNSirsERi");
void* read_int(void* stream, int* target) {
    long long value = *target;
    read_long_long(stream, &value);
    require_int(value);
    *target = (int)value;
    return stream;
}
#endif
int scanf(const char* format, ...) {
    long long value;
    va_list targets;
    int count;
    if (strncmp(format + strspn(format, " \n"), "%d", 2) == 0) {
        long place = ftell(stdin);
        if (fscanf(stdin, "%lld", &value) == 1) require_int(value);
        fseek(stdin, place, SEEK_SET);
    }
    va_start(targets, format);
    count = vscanf(format, targets);
    va_end(targets);
    return count;
}
size_t __sanitizer_get_allocated_size(const volatile void* block);
int __sanitizer_get_ownership(const volatile void* block);
static size_t allocated;
void __sanitizer_free_hook(const volatile void* block) {
    if (__sanitizer_get_ownership(block)) allocated -= __sanitizer_get_allocated_size(block);
}
void __sanitizer_malloc_hook(const volatile void* block, size_t size) {
    const char* most = (allocated += size) >> 24 ? getenv("MOST_BYTES") : NULL;
    if (most == NULL || allocated <= strtoull(most, NULL, 10)) return;
    fputs("AddressSanitizer: out of memory\n", stderr);
    abort();
}
const char* __asan_default_options(void) {
    return "detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
           "detect_stack_use_after_return=0:allocator_may_return_null=1:print_legend=0:"
           "stack_trace_format='    at %S'";
}
const char* __ubsan_default_options(void) { return "print_stacktrace=1"; }
#ifdef __cplusplus
}
#endif
)";

/// These rules' groups are an index and a size. The array's name is added to them.
constexpr std::array index_patterns{
    R"(runtime error: index (-?[0-9]+) out of bounds for type '[^[]*\[([0-9]+)\])",
    "out-of-bounds index (-?[0-9]+), but container only holds ([0-9]+)",
    R"(__n \(which is ([0-9]+)\) >= [^ ]+ \(which is ([0-9]+)\))"};

constexpr auto sanitizer_rules = std::to_array<Rule>({
    {"runtime error: read (-?[0-9]+) into an int", Kind::overflow, &phrases::reads_too_large},
    {"runtime error: signed integer overflow: (.*) cannot be represented in type '([a-z ]+)'",
     Kind::overflow, &phrases::sum_too_large},
    {"runtime error: shift exponent ([0-9]+) is too large for ([0-9]+)-bit", Kind::overflow,
     &phrases::shift_too_far},
    {"runtime error: division by zero", Kind::crash, &phrases::divides_by_zero},
    {"runtime error: execution reached the end of a value-returning", Kind::crash,
     &phrases::no_return},
    {"runtime error: .*null pointer|SEGV on unknown address", Kind::crash, &phrases::bad_address},
    {"irreflexive", Kind::crash, &phrases::loose_comparison},
    {R"re(in an empty container|this->empty\(\)|!empty\(\))re", Kind::crash,
     &phrases::empty_container},
    {"Error: attempt to .* iterator", Kind::crash, &phrases::bad_iterator},
    {"AddressSanitizer: (heap-use-after-free|attempting double-free)", Kind::crash,
     &phrases::freed_memory},
    {"AddressSanitizer: stack-use-after", Kind::crash, &phrases::dead_variable},
    {"what\\(\\): +std::bad_alloc|AddressSanitizer: (allocator is )?out.of.memory", Kind::memory,
     &phrases::no_memory},
    {"what\\(\\): +(.*)", Kind::crash, &phrases::exception},
    {"Assertion `(.*)' failed", Kind::crash, &phrases::assertion},
});

constexpr auto pascal_rules = std::to_array<Rule>({
    {"^Runtime error 215|^EIntOverflow", Kind::overflow, &phrases::pascal_overflow},
    {"^Runtime error 200|^EDivByZero", Kind::crash, &phrases::divides_by_zero},
    {"^Runtime error 106", Kind::crash, &phrases::pascal_not_a_number},
    {"^Runtime error (2|3|5|10[345]) ", Kind::file_io, &phrases::no_file},
    {"^Runtime error 216|^EAccessViolation", Kind::crash, &phrases::bad_address},
});

std::optional<Note> pascal_note(const Source& source, const std::string& errors) {
    const auto frame = find(R"(line ([0-9]+) of main\.pas)", errors);
    if (!frame) return std::nullopt;
    const std::size_t line = frame->number(0);
    if (!find("^Runtime error 201|^ERangeError", errors)) return apply(pascal_rules, errors, line);
    // One check covers both indices and values, so only a line with no index tells them apart.
    if (source.line(line).find('[') == std::string::npos)
        return Note{Kind::overflow, line, Message(phrases::pascal_overflow)};
    return Note{Kind::crash, line, Message(phrases::pascal_range)};
}

std::optional<Note> sanitizer_note(const Source& source, std::string report, bool ended_well) {
    const std::string frame_pattern = R"(main\.c(pp)?:([0-9]+):?([0-9]*))";
    const auto frame = find(frame_pattern, report);
    if (!frame) return std::nullopt;
    const std::size_t line = frame->number(1);
    // The library's debug mode wraps its messages.
    for (std::size_t at = 0; (at = report.find(" \n", at)) != std::string::npos;)
        report.erase(++at, 1);
    const Message array = source.array_at(line, frame->number(2));
    for (const char* pattern : index_patterns) {
        if (const auto index = find(pattern, report))
            return Note{Kind::crash, line,
                        Message(phrases::index_outside, array, index->shown(1), index->shown(0))};
    }
    if (find("AddressSanitizer: [a-z-]*buffer-(over|under)flow|runtime error: index |insufficient "
             "space|Assertion '__pos ",
             report)) {
        const auto name = find(R"(of global variable '(\w+)'|'(\w+)' \(line [0-9]+\) <==)", report);
        return Note{
            Kind::crash, line,
            Message(phrases::past_the_end,
                    name ? Message(phrases::the_array, name->groups[0] + name->groups[1]) : array)};
    }
    // The checks make frames larger, so they can fill the stack of a program that is sound.
    if (find("AddressSanitizer: stack-overflow", report)) {
        if (ended_well) return std::nullopt;
        // The first frame is wherever the room ran out, and the second is the call that repeats.
        const auto caller = find(frame_pattern, report, frame->end);
        const bool repeats =
            caller && find("main\\.c(pp)?:" + caller->groups[1] + "$", report, caller->end);
        return Note{Kind::crash, repeats ? caller->number(1) : line, Message(phrases::recursion)};
    }
    return apply(sanitizer_rules, report, line);
}

}  // namespace

std::optional<languages::Program> checked_build(const Subject& subject, const Source& source) {
    languages::Program checked;
    if (source.is_in("Pascal")) {
        checked = subject.compiler.rebuild(subject.program, {"-O-", "-Cr", "-Co", "-gl"});
    } else if (source.is_c_or_cpp()) {
        // Negative shifts, odd alignments and empty arrays are undefined, but work in practice.
        checked = subject.compiler.rebuild(
            subject.program,
            {"-O0", "-g1", "-w", "-D_GLIBCXX_DEBUG", "-fsanitize=address,undefined",
             "-fno-sanitize=shift-base,alignment,vla-bound,nonnull-attribute,vptr",
             "-fno-sanitize-recover=all", "checks.c"},
            {{"checks.c", added_source}});
    }
    if (checked.files.empty()) return std::nullopt;
    return checked;
}

std::optional<Note> check_note(const Subject& subject, const Source& source,
                               const languages::Program& checked, const FailedTest& failed) {
    const judge::TestResult& result = failed.run.result;
    judge::Settings settings = subject.settings;
    settings.seconds = result.outcome == judge::TestOutcome::time_limit ? 0.5 : 4;
    settings.memory_mib = 2 * result.limits.memory_bytes / sandbox::mebibyte + 256;
    const judge::TestRunner runner(subject.sandbox, subject.task, checked, settings);
    sandbox::Job job = runner.job();
    const std::string bytes = std::to_string(result.limits.memory_bytes);
    // The stack stays as it was, so that an endless recursion fills it before the memory is gone.
    job.arguments.insert(job.arguments.begin(), {"/usr/bin/prlimit", "--stack=" + bytes});
    if (result.outcome == judge::TestOutcome::memory_limit)
        job.arguments.insert(job.arguments.begin(), {"/usr/bin/env", "MOST_BYTES=" + bytes});
    const std::string errors = runner.run(job, failed.run.input).errors;
    if (source.is_in("Pascal")) return pascal_note(source, errors);
    return sanitizer_note(source, errors, result.usage.succeeded() || result.usage.over_cpu);
}

}  // namespace trojka::diagnose
