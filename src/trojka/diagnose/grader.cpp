// Tells a source's part in a failure from its grader's.
#include <algorithm>

#include "trojka/diagnose/causes.hpp"
#include "trojka/diagnose/phrases.hpp"
#include "trojka/judge/phrases.hpp"

namespace trojka::diagnose {
namespace {

bool is_python(const Subject& subject) {
    return subject.program.toolchain->modules == languages::Modules::imported;
}

/// In the pattern, {module} stands for the name that the grader knows the source by.
bool entry_has(const languages::Grader& grader, const std::string& pattern) {
    const std::string module = R"(\Q)" + grader.module + R"(\E)";
    return find(languages::with_value({pattern}, "{module}", module)[0],
                grader.files.at(grader.entry))
        .has_value();
}

}  // namespace

bool is_called_by_grader(const Subject& subject) {
    const languages::Program& program = subject.program;
    const auto& grader = program.extras.grader;
    if (!grader) return false;
    if (grader->entry.empty())
        return program.extras.is_unit && !program.toolchain->main_sign.is_in(program.source);
    // Some Python graders only start the source, as a program of its own.
    return !is_python(subject) || entry_has(*grader, R"(\b(import|from)\b.*\b{module}\b)");
}

bool is_graders_file(const Subject& subject, const std::string& path) {
    const auto& grader = subject.program.extras.grader;
    const std::filesystem::path name = std::filesystem::path(path).filename();
    return grader && name != subject.program.source_name &&
           (name == subject.program.extras.start ||
            std::ranges::any_of(grader->files, [&](const auto& file) {
                return std::filesystem::path(file.first).filename() == name;
            }));
}

bool failed_in_grader(const Subject& subject, const std::string& errors) {
    if (!subject.program.extras.grader) return false;
    if (find(R"(\bgrader:\d+: .*Assertion)", errors)) return true;
    std::vector<Match> frames = find_all(
        R"re((?|File "(?:[^"\n]*/)?([^"\n]*)", line|\(([^(:\n]+):\d+\)$|line \d+ of (\S+)))re",
        errors);
    if (is_python(subject)) std::ranges::reverse(frames);
    for (const Match& frame : frames) {
        if (frame.groups[0] == subject.program.source_name) return false;
        if (is_graders_file(subject, frame.groups[0])) return true;
    }
    return false;
}

Notes misfit_notes(const Subject& subject, const Source& source, const std::string& errors) {
    if (!is_python(subject) || !is_called_by_grader(subject)) return {};
    const languages::Grader& grader = *subject.program.extras.grader;
    const bool is_in_grader = failed_in_grader(subject, errors);
    Notes notes;
    const std::string reads = R"((\binput|\bstdin\.[\w.]+)\()";
    const bool runs_at_import = source.line_of(R"(^(?!def )(\S.*)?)" + reads + R"(|^main\()") > 0;
    const std::size_t line = source.line_of(reads);
    if (line > 0 && (is_in_grader ? runs_at_import : find("^EOFError", errors).has_value()))
        notes.push_back({Kind::source, line, Message(phrases::reads_for_the_grader)});
    const auto missing =
        find(R"re(^(?|AttributeError: module '.*' has no attribute '(\w+)')re"
             R"re(|ImportError: cannot import name '(\w+)'|NameError: name '(\w+)'))re",
             errors);
    if (!is_in_grader || !missing) return notes;
    // The program could have printed any name, so the grader's own text must confirm it.
    const std::string& name = missing->groups[0];
    const Message words(judge::phrases::lacks_function, shown(name));
    if (entry_has(grader, R"(\b{module}(\.| +import .*\b))" + name + R"(\b)")) {
        notes.push_back({Kind::source, 0, words, words});
    } else if (entry_has(grader, R"(\b{module} +(as|import \*))")) {
        notes.push_back({Kind::source, 0, words});
    }
    return notes;
}

}  // namespace trojka::diagnose
