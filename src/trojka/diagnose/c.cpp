// C and C++: GCC's warnings, and the sanitizers' reports.
#include <algorithm>
#include <array>
#include <set>

#include "trojka/diagnose/causes.hpp"
#include "trojka/diagnose/phrases.hpp"
#include "trojka/os/parallel.hpp"

namespace trojka::diagnose {
namespace {

Notes c_portability_notes(const Subject& subject, const Source& source, const FailedTest& failed) {
    Notes notes;
    const auto add = [&](const char* pattern, const Phrase& phrase) {
        if (const std::size_t line = source.line_of(pattern))
            notes.push_back({Kind::portability, line, Message(phrase)});
    };
    // The format is not in the compiled program if a macro chose another for Linux.
    if (subject.program.files.at("program").find("%I64") != std::string::npos)
        add("%I64[du]", phrases::windows_format);
    if (has_bad_exit_code(failed) && !is_called_by_grader(subject))
        add(R"(\bvoid\s+main\b)", phrases::void_main);
    return notes;
}

constexpr auto warning_rules = std::to_array<Rule>({
    {R"('([\w\[\]]+)' (is|may be) used uninitialized)", Kind::warning, &phrases::no_value},
    {R"(format '(%[a-z]+)' expects argument of type '[^']*\*', but argument [0-9]+ has type '[^*']*')",
     Kind::warning, &phrases::no_ampersand},
    {R"(format '(%[diu])' expects .*, but argument [0-9]+ has type '((long long|long long unsigned) int ?\*?|double|float ?\*|double ?\*)')",
     Kind::warning, &phrases::wrong_format},
    {R"(format '(%l+[diu]|%l?f)' expects .*, but argument [0-9]+ has type '(int ?\*?)')",
     Kind::warning, &phrases::wrong_format},
    {"overflow in conversion from .* to '(.*)' changes value|integer overflow in expression of "
     "type '([a-z ]+)'",
     Kind::overflow, &phrases::constant_too_large},
    {R"(suggest parentheses around comparison in operand of '([&|^])')", Kind::warning,
     &phrases::precedence},
    {"comparisons like 'X<=Y<=Z'", Kind::warning, &phrases::chained_comparison},
    {"no return statement in function returning non-void", Kind::warning,
     &phrases::ends_without_return},
});

/// Passes on a warning that is often a false alarm, if the code has the slip's usual shape.
std::optional<Note> confirmed_by_code(const std::string& warning, const Source& source,
                                      std::size_t line) {
    // The patterns below would take quadratic time on a huge line.
    constexpr std::size_t longest = 2000;
    const std::string code = source.line(line);
    if (code.size() > longest) return std::nullopt;
    if (warning.starts_with("control reaches end") && code.starts_with('}')) {
        const auto returns = find_all(R"(\breturn\b|^\})", source.code());
        const auto end = std::ranges::find(
            returns, line, [&](const Match& one) { return source.line_at(one.start); });
        if (end != returns.end() &&
            (end == returns.begin() || source.code()[std::prev(end)->start] == '}'))
            return Note{Kind::warning, line, Message(phrases::ends_without_return)};
    }
    if (warning.find("assignment used as truth value") != std::string::npos &&
        find(R"(\bif *\()", code))
        return Note{Kind::warning, line, Message(phrases::assignment_in_if)};
    if (find("clause does not guard|empty body", warning) &&
        find(R"(\b(if|for|while) *\(.*\) *; *\{? *$)", code) && !find(R"(\) *[^ ;{].*; *$)", code))
        return Note{Kind::warning, line, Message(phrases::stray_semicolon)};
    return std::nullopt;
}

/// Whether the test ends differently if local variables start as zeros or as a pattern of bits.
bool depends_on_unset_values(const Subject& subject, const FailedTest& failed) {
    constexpr std::array flags{"-ftrivial-auto-var-init=zero", "-ftrivial-auto-var-init=pattern"};
    std::array<std::pair<judge::TestOutcome, std::string>, 2> endings;
    os::in_parallel(2, 2, [&](std::size_t index) {
        const languages::Program built =
            subject.task.compiler().rebuild(subject.program, {"-w", "-O0", flags.at(index)});
        if (built.files.empty()) return;
        const judge::TestRun run =
            judge::TestRunner(subject.task, built, subject.settings).run(failed.test);
        endings.at(index) = {run.result.outcome, run.output};
    });
    return endings[0] != endings[1];
}

Notes warning_notes(const Subject& subject, const Source& source, const FailedTest& failed) {
    // Constant propagation is off, since it hides some variables that have no value.
    const std::string messages =
        subject.task.compiler()
            .rebuild(subject.program, {"-Wall", "-Wempty-body", "-fno-diagnostics-show-caret",
                                       "-fno-tree-ccp", "-S"})
            .messages;
    std::optional<bool> matters;
    Notes notes;
    for (const Match& warning : find_all(R"(^main\.c(?:pp)?:(\d+):\d+: warning: (.*))", messages)) {
        const std::size_t line = warning.number(0);
        const std::string& text = warning.groups[1];
        // GCC is often wrong about "may", so an experiment must confirm it.
        if (text.find("may be used uninitialized") != std::string::npos) {
            if (!matters) matters = depends_on_unset_values(subject, failed);
            if (!*matters) continue;
        }

        if (const auto note = apply(warning_rules, text, line)) notes.push_back(*note);
        if (const auto note = confirmed_by_code(text, source, line)) notes.push_back(*note);
    }
    return notes;
}

// This source is linked with the student's program. It sets up the sanitizers, and adds two checks:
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

// The source's own macros are in force here, and one of them may redefine int.
constexpr const char* schema_prelude = R"(
extern char* trojka_getenv(const char*) __asm__("getenv");
extern long trojka_atol(const char*) __asm__("atol");
static long trojka_edit;
__attribute__((constructor(101))) static void trojka_choose(void) {
    trojka_edit = trojka_atol(trojka_getenv("TROJKA_EDIT"));
}
)";

/// These rules' groups are an index and a size. The array's name is added to them.
constexpr std::array index_patterns{
    R"(runtime error: index (-?[0-9]+) out of bounds for type '[^[\n]*\[([0-9]+)\])",
    "out-of-bounds index (-?[0-9]+), but container only holds ([0-9]+)",
    R"(__n \(which is ([0-9]+)\) >= \S+ \(which is ([0-9]+)\))"};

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

/// Words the array that is indexed at this column of a line, or else the only one on the line.
Message array_at(const std::string& text, std::size_t column) {
    std::set<std::string> names;
    if (column > 0 && column <= text.size() && text[column - 1] == ']') {
        std::size_t at = column;
        for (int depth = 0; at > 0 && (depth > 0 || text[at - 1] == ']'); --at)
            depth += static_cast<int>(text[at - 1] == ']') - static_cast<int>(text[at - 1] == '[');
        if (const auto name = find(R"(\b(\w++) *+$)", text.substr(0, at)))
            names.insert(name->groups[0]);
    } else {
        for (const Match& name : find_all(R"(\b(\w++) *+\[)", text)) names.insert(name.groups[0]);
    }
    return names.size() == 1 ? Message(phrases::the_array, *names.begin())
                             : Message(phrases::an_array);
}

std::optional<Note> sanitizer_note(const Source& source, const std::string& errors,
                                   bool did_not_crash) {
    std::string report = errors;
    const std::string frame_pattern = R"(main\.c(pp)?:([0-9]+):?([0-9]*))";
    const auto frame = find(frame_pattern, report);
    if (!frame) return std::nullopt;
    const std::size_t line = frame->number(1);
    // The library's debug mode wraps its messages.
    for (std::size_t at = 0; (at = report.find(" \n", at)) != std::string::npos;)
        report.erase(++at, 1);
    const Message array = array_at(source.line(line), frame->number(2));
    for (const char* pattern : index_patterns) {
        if (const auto index = find(pattern, report))
            return Note{Kind::crash, line,
                        Message(phrases::index_outside, array, shown(index->groups[1]),
                                shown(index->groups[0]))};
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
        if (did_not_crash) return std::nullopt;
        // The first frame is wherever the room ran out, and the second is the call that repeats.
        const auto caller = find(frame_pattern, report, frame->end);
        const bool repeats =
            caller && find("main\\.c(pp)?:" + caller->groups[1] + "$", report, caller->end);
        return Note{Kind::crash, repeats ? caller->number(1) : line, Message(phrases::recursion)};
    }
    return apply(sanitizer_rules, report, line);
}

}  // namespace

LanguageRules c_rules() {
    return {
        .family = languages::c_toolchain().family,
        .compile_error = gcc_error_note,
        .portability = c_portability_notes,
        .warnings = warning_notes,
        // Negative shifts, odd alignments and empty arrays are undefined, but work in practice.
        .check_flags = {"-O0", "-g1", "-w", "-D_GLIBCXX_DEBUG", "-fsanitize=address,undefined",
                        "-fno-sanitize=shift-base,alignment,vla-bound,nonnull-attribute,vptr",
                        "-fno-sanitize-recover=all", "checks.c"},
        .check_files = {{"checks.c", added_source}},
        .check_report = sanitizer_note,
        .aborted_at = R"(main\.c(?:pp)?:(\d+))",
        .line_of_large_array = line_of_large_array,
        .schema =
            SchemaForm{.prelude = schema_prelude,
                       .chosen = "trojka_edit",
                       .discard = "(void)",
                       .flags = {"-O0", "-w", "-fmax-errors=0", "-fno-diagnostics-show-caret"}},
        .print_marks = {{R"((?<call>\b(printf|puts|putchar) *\())", R"(printf("MARK"), ${call})"},
                        {R"(\bcout *<<)", R"(cout << "MARK" <<)"}}};
}

}  // namespace trojka::diagnose
