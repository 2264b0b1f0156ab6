#include "trojka/formats/cms/gen.hpp"

#include <sstream>

#include "trojka/files/paths.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

/// Python 3 would run some of these too, but it would draw other random numbers.
bool is_python_2(const files::Tree& folder, const std::string& path) {
    static const text::Regex signs(R"(\A#!.*\b(python2|pypy2?\b)|\A(?!#!.*(python|pypy)3)(?s:.*?))"
                                   R"(((?m:^)[ \t]*print[ \t]+[^\s(=]|\b(xrange|raw_input)\())");
    return path.ends_with(".py") && signs.is_in(folder.text(path));
}

/// A program in Python also gets the modules beside it, such as the usual limiti.py.
task::Program with_modules(const Package& package, task::Role role, const std::string& main) {
    task::Program program = package.program(role, main);
    for (const std::string& path : package.folder.inside("gen")) {
        if (!main.ends_with(".py") || !path.ends_with(".py") || path == main) continue;
        const std::string module = std::filesystem::path(path).stem();
        const bool is_mentioned = package.folder.text(main).find(module) != std::string::npos;
        if (!package.folder.has(path) || (!package.folder.files.at(path).read && !is_mentioned))
            continue;
        std::ignore = package.folder.at(path);
        program.paths.push_back(path);
    }
    return program;
}

task::Program cms_generator(const Package& package) {
    const std::string path = program_named(package.folder, "gen/generator gen/generatore");
    if (path.empty()) refuse_feature(phrases::cms_generators);
    if (is_python_2(package.folder, path)) refuse_feature(phrases::python_2_generator, path);
    return with_modules(package, task::Role::generator, path);
}

/// A validator never changes a score, so one that trojka cannot run is left out.
std::shared_ptr<const std::vector<task::Validator>> cms_validators(const Package& package,
                                                                   std::size_t subtask) {
    const std::string path = program_named(package.folder, "gen/validator gen/valida");
    if (path.empty() || !package.can_run({path}) || is_python_2(package.folder, path)) return {};
    task::Validator validator{
        with_modules(package, task::Role::validator, path), {"/dev/stdin"}, {0}};
    if (subtask > 0) validator.arguments.push_back(std::to_string(subtask));
    return std::make_shared<const std::vector<task::Validator>>(1, validator);
}

}  // namespace

std::string program_named(const files::Tree& folder, const std::string& stems) {
    for (const std::string& stem : text::words_of(stems)) {
        // A source is preferred, since the binary may be for another machine.
        for (const char* extension : {".cpp", ".cc", ".c", ".cxx", ".py", ".java", ".pas", ""}) {
            if (folder.has(stem + extension)) return stem + extension;
        }
    }
    return "";
}

std::vector<GenGroup> groups_in_gen(const std::string& text) {
    std::vector<GenGroup> groups(1);
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        const std::size_t mark = std::min(line.find('#'), line.size());
        const std::string comment = text::trimmed(line.substr(std::min(mark + 1, line.size())));
        if (comment.starts_with("STDEP:")) refuse_feature(phrases::stdep);
        const std::vector<std::string> arguments = text::words_of(line.substr(0, mark));
        if (!arguments.empty() && (comment.starts_with("ST:") || comment.starts_with("COPY:")))
            throw UsageError(phrases::gen_mixed_line, line);
        if (comment.starts_with("ST:")) {
            const std::vector<std::string> words = text::words_of(comment.substr(3));
            const std::optional<double> points =
                words.empty() ? std::nullopt : text::number_in(words[0]);
            if (!points || *points < 0) throw UsageError(phrases::gen_no_points, line);
            if (groups.back().points < 0 && groups.back().lines.empty()) groups.pop_back();
            groups.push_back({*points});
        } else if (comment.starts_with("COPY:")) {
            const std::filesystem::path path = text::trimmed(comment.substr(5));
            groups.back().lines.push_back({path.lexically_normal(), {}});
        } else if (!arguments.empty()) {
            groups.back().lines.push_back({"", arguments});
        }
    }
    if (groups.size() > 1 && groups[0].points < 0) throw UsageError(phrases::gen_early_tests);
    return groups;
}

std::vector<task::Test> tests_from_gen(Package& package, bool needs_answers) {
    if (!package.folder.has("gen/GEN")) refuse_feature(phrases::cms_generators);
    std::optional<task::Program> generator;
    std::vector<task::Test> tests;
    std::size_t subtask = 0;
    for (const GenGroup& group : groups_in_gen(package.folder.text("gen/GEN"))) {
        const auto validators = cms_validators(package, group.points < 0 ? 0 : ++subtask);
        for (const auto& [copied, arguments] : group.lines) {
            if (!arguments.empty() && !generator) generator = cms_generator(package);
            if (arguments.empty()) require_tests(package.folder, {copied});
            task::Test& test = tests.emplace_back(package.stored_test("", copied, ""));
            if (generator && !arguments.empty())
                test.input.source = task::ProgramOutput{*generator, arguments, "", true};
            test.validators = validators;
        }
    }
    if (!needs_answers) return tests;
    const std::string model = program_named(package.folder, "sol/solution sol/soluzione");
    if (model.empty()) throw UsageError(phrases::no_answers);
    const task::ProgramOutput answer{package.program(task::Role::solution, model)};
    for (task::Test& test : tests) test.answer.source = answer;
    package.largest_answer = files::largest_file / 2;
    return tests;
}

}  // namespace trojka::formats
