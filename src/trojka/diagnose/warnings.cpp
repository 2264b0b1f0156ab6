#include <elf.h>

#include <array>
#include <cstring>

#include "trojka/diagnose/causes.hpp"
#include "trojka/diagnose/phrases.hpp"
#include "trojka/os/parallel.hpp"

namespace trojka::diagnose {
namespace {

constexpr auto warning_rules = std::to_array<Rule>({
    {R"('([][A-Za-z0-9_]+)' (is|may be) used uninitialized)", Kind::warning, &phrases::no_value},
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

/// Some warnings are about sound code as often as not, and the code itself tells which this is.
std::optional<Note> confirmed_by_code(const std::string& warning, const Source& source,
                                      std::size_t line) {
    const std::string code = source.line(line);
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
            subject.compiler.rebuild(subject.program, {"-w", "-O0", flags.at(index)});
        if (built.files.empty()) return;
        const judge::TestRun run =
            judge::TestRunner(subject.sandbox, subject.task, built, subject.settings)
                .run(failed.test);
        endings.at(index) = {run.result.outcome, run.output};
    });
    return endings[0] != endings[1];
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

Notes warning_notes(const Subject& subject, const Source& source, const FailedTest& failed) {
    if (!source.is_c_or_cpp()) return {};
    // Constant propagation hides missing values from the warning.
    const std::string messages =
        subject.compiler
            .rebuild(subject.program, {"-Wall", "-Wempty-body", "-fno-diagnostics-show-caret",
                                       "-fno-tree-ccp", "-S"})
            .messages;
    std::optional<bool> matters;
    Notes notes;
    for (const Match& warning :
         find_all(R"(^main\.c(pp)?:([0-9]+):[0-9]+: warning: (.*))", messages)) {
        const std::size_t line = warning.number(1);
        const std::string& text = warning.groups[2];
        // A doubt is passed on only if an experiment bears it out.
        if (text.find("may be used uninitialized") != std::string::npos) {
            if (!matters) matters = depends_on_unset_values(subject, failed);
            if (!*matters) continue;
        }

        if (const auto note = apply(warning_rules, text, line)) notes.push_back(*note);
        if (const auto note = confirmed_by_code(text, source, line)) notes.push_back(*note);
    }
    return notes;
}

std::size_t line_of_large_array(const Subject& subject, const Source& source, std::uint64_t bytes) {
    if (!source.is_c_or_cpp()) return 0;
    const std::string flag = "-Wlarger-than=" + std::to_string(bytes);
    const auto warning =
        find(R"(^main\.c(pp)?:([0-9]+):.*size of )",
             subject.compiler.rebuild(subject.program, {flag, "-fsyntax-only"}).messages);
    return warning ? warning->number(1) : 0;
}

std::optional<Note> memory_note(const Subject& subject, const Source& source,
                                const FailedTest& failed) {
    const judge::TestResult& result = failed.run.result;
    const auto executable = subject.program.files.find("program");
    if (result.usage.succeeded() || result.usage.over_cpu ||
        executable == subject.program.files.end())
        return std::nullopt;
    const std::uint64_t bytes = static_bytes(executable->second);
    const std::uint64_t limit = result.limits.memory_bytes;
    if (bytes <= limit) return std::nullopt;
    return Note{
        Kind::memory, line_of_large_array(subject, source, bytes / 2),
        Message(phrases::arrays_need, bytes / sandbox::mebibyte, limit / sandbox::mebibyte)};
}

}  // namespace trojka::diagnose
