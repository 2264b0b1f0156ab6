#include "trojka/judge/grader.hpp"

#include <algorithm>

#include "trojka/judge/phrases.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::judge {
namespace {

using languages::Program;
using Builds = std::map<std::string, task::Grader::Build>;

const Builds& builds_of(const task::Grader& grader, Whose whose) {
    return whose == Whose::jury ? grader.by_language : grader.handed_out;
}

/// Kattis renames no file, so only the grader's text tells which name it looks for.
std::string module_of(const task::Task& task, const languages::Grader& grader,
                      const std::string& path) {
    if (!task.grader->module.empty()) return task.grader->module;
    if (task.grader->rules != task::Grader::Rules::kattis || grader.entry.empty())
        return task.facts.name;
    static const text::Regex use(R"((?m)(?|\b(?:import|from|uses|new) +(\w+)|\b([A-Z]\w*)\.))");
    const std::vector<text::Match> uses = use.search_all(grader.files.at(grader.entry), 10'000);
    std::vector<std::string> paths(task.examples.size());
    std::ranges::transform(task.examples, paths.begin(), &task::Example::path);
    paths.push_back(path);
    for (const std::string& one : paths) {
        const std::filesystem::path file = std::filesystem::path(one).filename();
        const auto names_it = [&](const text::Match& name) {
            return name.groups[0] == file.stem();
        };
        if (languages::toolchain_for(one) == languages::toolchain_for(path) &&
            !grader.files.contains(file) && std::ranges::any_of(uses, names_it))
            return file.stem();
    }
    return task.facts.name;
}

/// Gives the first error in the grader, with the lines that explain it.
std::string first_grader_error(const Program& program) {
    static const text::Regex error(
        R"((?m)undefined reference .*|^.*(?:[Ee]rror|Fatal):.*(?:\n.*\n *\^(?:\n .*)*)?)");
    const std::string& messages = program.grader_messages;
    const auto found = error.search(messages);
    return found ? messages.substr(found->start, found->end - found->start) : messages;
}

/// Some errors in a grader are the source's, such as a function that it lacks. A right solution of
/// the task settles whose an error is, and otherwise the error's words do.
bool is_graders_own(const std::string& error, const Program& program, const task::Task& task,
                    const languages::Compiler& compiler, Whose whose) {
    std::vector<std::string> right;
    if (task.solution) right.push_back(task.solution->paths[0]);
    for (const task::Example& example : task.examples) {
        if (example.is_right && example.can_run) right.push_back(example.path);
    }
    const auto same = std::ranges::find(right, program.toolchain, languages::toolchain_for);
    if (same != right.end()) {
        const Program tried = compiler.build_source(
            *same, task.folder.text(*same), task.facts.macro, {}, grader_for(task, *same, whose));
        if (tried.error.empty()) return false;
        if (first_grader_error(tried) == error) return true;
    }
    if (program.extras.is_unit) return false;
    static const text::Regex syntax(
        "Syntax error|Illegal expression|Can't find unit|"
        "error: (.* expected|illegal|unclosed|reached end|not a st)");
    if (syntax.is_in(error)) return true;
    return program.toolchain->modules == languages::Modules::listed &&
           error.find(program.extras.grader->module) == std::string::npos;
}

/// Says in our own words how the source and the grader do not fit, if they do not.
std::optional<Message> misfit(const Program& program, const std::string& error) {
    static const text::Regex second_main(R"(multiple definition of .main'|"UNIT" expected)");
    static const text::Regex missing(
        R"re((?|undefined reference to .(.*)'|Identifier not found "(\w+)"|symbol: +\w+ (.*)))re");
    const std::string& module = program.extras.grader->module;
    if (second_main.is_in(program.messages))
        return program.extras.is_unit ? Message(phrases::own_main)
                                      : Message(phrases::not_a_unit, module);
    if (error.empty()) return std::nullopt;
    const bool is_java = program.toolchain->modules == languages::Modules::listed;
    const auto name = missing.search(error);
    if (name && (!is_java || error.find(module) != std::string::npos)) {
        const bool is_class = is_java && name->groups[0] == module;
        return Message(is_class ? phrases::lacks_class : phrases::lacks_function,
                       text::printable(name->groups[0]));
    }
    return Message(phrases::does_not_fit, program.error.arguments().at(0));
}

}  // namespace

Message language_refusal(const task::Task& task, const std::string& path, Whose whose) {
    const languages::Toolchain* const toolchain = languages::toolchain_for(path);
    if (!task.grader || toolchain == nullptr) return {};
    const Builds& builds = builds_of(*task.grader, whose);
    if (builds.contains(toolchain->name)) return {};
    if (whose == Whose::handed_out) return Message(phrases::no_grader_handed_out, toolchain->name);
    return Message(phrases::no_grader_for, toolchain->name,
                   text::list_names(builds, [](const auto& build) { return build.first; }));
}

std::shared_ptr<const languages::Grader> grader_for(const task::Task& task, const std::string& path,
                                                    Whose whose) {
    const languages::Toolchain* const toolchain = languages::toolchain_for(path);
    if (!task.grader || toolchain == nullptr) return nullptr;
    if (const Message refusal = language_refusal(task, path, whose); !refusal.empty())
        throw UsageError(refusal);
    const task::Grader::Build& build = builds_of(*task.grader, whose).at(toolchain->name);
    languages::Grader grader{.entry = build.entry};
    for (const auto& [name, file] : build.files) grader.files[name] = task.folder.text(file);
    grader.module = module_of(task, grader, path);
    if (task.grader->rules == task::Grader::Rules::dmoj) {
        grader.flags = {"-DSIGNATURE_GRADER"};
        grader.source_flags = {"-include", task.grader->header};
        if (!task.grader->allows_main) grader.source_flags.emplace_back("-Dmain=main_of_source");
    }
    return std::make_shared<const languages::Grader>(std::move(grader));
}

Program build_for(const task::Task& task, const languages::Compiler& compiler,
                  const std::string& path, std::string source, sandbox::Files companions,
                  Whose whose) {
    Program program = compiler.build_source(path, std::move(source), task.facts.macro,
                                            std::move(companions), grader_for(task, path, whose));
    if (program.error.empty() || !program.extras.grader) return program;
    static const text::Regex own_error(R"((?m)^(?!collect2).*(\berror|Error|Fatal):|relocation)");
    const std::string error = own_error.is_in(program.messages) ? "" : first_grader_error(program);
    if (program.is_grader_broken ||
        (!error.empty() && is_graders_own(error, program, task, compiler, whose)))
        throw task::TaskFault(Message(phrases::broken_grader, program.toolchain->name,
                                      text::first_line(first_grader_error(program))));
    program.error = misfit(program, error).value_or(program.error);
    return program;
}

}  // namespace trojka::judge
