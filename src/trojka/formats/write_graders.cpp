#include "trojka/formats/write_graders.hpp"

#include <algorithm>

#include "trojka/files/paths.hpp"
#include "trojka/formats/kattis/group.hpp"
#include "trojka/formats/writer.hpp"
#include "trojka/text/format.hpp"

namespace trojka::formats {
namespace {

using task::Grader;

/// A grader that every judge can link: one source in C or C++ that has the main, and its headers.
struct Linked {
    std::string source;
    Entries headers{};
};

/// The source is made to see its own judge's macros, and not those of the other judge.
std::optional<Linked> linked(const task::Task& task, const languages::Toolchain& toolchain,
                             const std::string& other_macro) {
    const auto build = task.grader->by_language.find(toolchain.name);
    if (build == task.grader->by_language.end()) return std::nullopt;
    Linked grader;
    for (const auto& [name, path] : build->second.files) {
        const bool is_header = files::is_header(name) || name == task.grader->header;
        if (name != files::name_of(name) || (!is_header && !grader.source.empty()))
            return std::nullopt;
        (is_header ? grader.headers[name].contents : grader.source) = task.folder.text(path);
    }
    if (!toolchain.main_sign.is_in(grader.source)) return std::nullopt;
    const auto precede = [&](const std::string& directive, const std::string& macro) {
        if (!macro.empty() && grader.source.find(macro) != std::string::npos)
            grader.source.insert(grader.source.starts_with("\xef\xbb\xbf") ? 3 : 0,
                                 directive + macro + "\n");
    };
    if (task.grader->rules == Grader::Rules::dmoj) precede("#define ", "SIGNATURE_GRADER");
    if (other_macro == task.facts.macro) return grader;
    precede("#define ", task.facts.macro);
    precede("#undef ", other_macro);
    return grader;
}

/// A Kattis task may only name its languages, and add no file.
bool has_files(const Grader& grader) {
    return std::ranges::any_of(grader.by_language,
                               [](const auto& build) { return !build.second.files.empty(); });
}

void add_grader_steps(Export& package, const task::Task& task, std::vector<std::string> kept,
                      Grader::Rules rules) {
    const Grader& grader = *task.grader;
    std::vector<std::string> lost;
    for (const auto& [language, build] : grader.by_language) {
        if (std::ranges::count(kept, language) == 0)
            (has_files(grader) ? lost : kept).push_back(language);
    }
    if (kept.empty()) cannot_express(phrases::such_a_grader, text::list_names(lost));
    package.steps.emplace_back(phrases::step_languages, text::list_names(kept));
    if (!lost.empty())
        package.steps.emplace_back(phrases::step_lost_languages, text::list_names(lost));
    if (grader.rules == Grader::Rules::dmoj && rules != grader.rules)
        package.steps.emplace_back(phrases::step_own_include, grader.header);
}

}  // namespace

void add_cms_grader(Export& package, const task::Task& task) {
    if (!task.grader) return;
    const std::string stem = task.is_interactive() ? "stub" : "grader";
    // Outside C and C++ a grader knows the source by its name, which CMS takes from the task.
    const bool has_its_names =
        task.grader->rules == Grader::Rules::cms &&
        (task.grader->module.empty() ? task.facts.name : task.grader->module) ==
            plain_name(task.facts.name);
    std::vector<std::string> kept;
    for (const languages::Toolchain& toolchain : languages::toolchains()) {
        const auto build = task.grader->by_language.find(toolchain.name);
        if (build == task.grader->by_language.end()) continue;
        const std::string entry = stem + toolchain.extensions[0];
        const auto fits = [&](const auto& file) {
            return file.first == entry || file.first.ends_with("lib.pas") ||
                   files::is_header(file.first);
        };
        if (toolchain.modules == languages::Modules::linked) {
            const std::optional<Linked> grader = linked(task, toolchain, "EVAL");
            if (!grader) continue;
            package.entries["sol/" + entry] = {grader->source};
            add_below(package.entries, "sol/", grader->headers);
        } else {
            if (!has_its_names || !std::ranges::all_of(build->second.files, fits)) continue;
            for (const auto& [name, path] : build->second.files)
                package.entries["sol/" + name] = {task.folder.text(path)};
        }
        kept.push_back(toolchain.name);
    }
    add_grader_steps(package, task, kept, Grader::Rules::cms);
}

std::string add_dmoj_grader(Export& package, const task::Task& task) {
    if (!task.grader) return "";
    const task::FileNames& names = task.facts.files;
    if (has_files(*task.grader) && task.is_interactive())
        cannot_express(phrases::grader_and_interactor);
    if (has_files(*task.grader) && !(names.input + names.output).empty())
        cannot_express(phrases::named_files, names.input.empty() ? names.output : names.input);
    // The judge builds one entry in whichever of the two languages the student uses.
    const std::optional<Linked> in_c = linked(task, languages::c_toolchain(), "ONLINE_JUDGE");
    const std::optional<Linked> in_cpp = linked(task, languages::cpp_toolchain(), "ONLINE_JUDGE");
    const std::optional<Linked>& grader = in_cpp ? in_cpp : in_c;
    if (!grader || grader->headers.size() > 1) {
        add_grader_steps(package, task, {}, Grader::Rules::dmoj);
        return "";
    }
    const bool takes_c = in_c && in_c->source == grader->source;
    std::vector<std::string> kept;
    if (takes_c) kept.push_back(languages::c_toolchain().name);
    if (in_cpp) kept.push_back(languages::cpp_toolchain().name);
    add_grader_steps(package, task, kept, Grader::Rules::dmoj);

    const std::string entry = takes_c ? "grader.c" : "grader.cpp";
    const std::string header =
        grader->headers.empty() ? "grader.h" : grader->headers.begin()->first;
    package.entries[entry] = {grader->source};
    // The judge includes the header above a source, which may include it again.
    package.entries[header] = {
        "#pragma once\n" + (grader->headers.empty() ? "" : grader->headers.at(header).contents)};
    const bool renames_main =
        task.grader->rules == Grader::Rules::dmoj && !task.grader->allows_main;
    return "signature_grader: {entry: " + entry + ", header: " + yaml_text(header) +
           (renames_main ? "}\n" : ", allow_main: true}\n");
}

void add_kattis_grader(Export& package, const task::Task& task) {
    if (!task.grader) return;
    std::vector<std::string> kept;
    for (const auto& [code, toolchain] : kattis_languages()) {
        const auto build = task.grader->by_language.find(toolchain->name);
        if (build == task.grader->by_language.end()) continue;
        const std::string folder = "include/" + code + "/";
        if (task.grader->rules == Grader::Rules::kattis) {
            for (const auto& [name, path] : build->second.files)
                package.entries[folder + name] = {task.folder.text(path)};
        } else {
            const std::optional<Linked> grader = toolchain->modules == languages::Modules::linked
                                                     ? linked(task, *toolchain, "ONLINE_JUDGE")
                                                     : std::nullopt;
            if (!grader) continue;
            package.entries[folder + "grader" + toolchain->extensions[0]] = {grader->source};
            add_below(package.entries, folder, grader->headers);
        }
        kept.push_back(toolchain->name);
    }
    add_grader_steps(package, task, kept, Grader::Rules::kattis);
}

void refuse_a_grader(const task::Task& task) {
    if (task.grader && has_files(*task.grader)) cannot_express(phrases::any_grader);
}

}  // namespace trojka::formats
