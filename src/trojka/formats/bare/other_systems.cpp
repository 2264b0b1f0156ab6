// Finds the files that may hold a task's rules, and that no reader would look at.
#include <filesystem>
#include <set>

#include "trojka/files/paths.hpp"
#include "trojka/formats/phrases.hpp"
#include "trojka/formats/reader.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"

namespace trojka::formats {
namespace {

/// Gives the system whose settings have this path, or an empty text.
std::string system_of(const files::Tree& folder, const std::string& path) {
    static const std::map<std::string, std::string> systems{{"problem.json", "IOI"},
                                                            {"subtasks.json", "IOI"},
                                                            {"config.yaml", "Hydro"},
                                                            {"config.yml", "Hydro"},
                                                            {"domjudge-problem.ini", "DOMjudge"},
                                                            {"info.toml", "Library Checker"},
                                                            {"task.toml", "task-maker"},
                                                            {"task.yaml.orig", "task-maker"},
                                                            {"problem.conf", "UOJ"},
                                                            {"data.yml", "SYZOJ"},
                                                            {"testdata.yaml", "Kattis"},
                                                            {"test_group.yaml", "Kattis"},
                                                            {"problem.yaml", "Hydro / Kattis"},
                                                            {"problem.yml", "Kattis"},
                                                            {"init.yml", "DMOJ"},
                                                            {"init.yaml", "DMOJ"},
                                                            {"task.yaml", "CMS"},
                                                            {"task.yml", "CMS"},
                                                            {"problem.xml", "Polygon"}};
    static const text::Regex sinol(R"((config\.yml|makefile\.in|prog/\w+(ingen|inwer|chk)\.\w+)$)");
    if (sinol.match(path) && !folder.below("prog").empty()) return "sinol";
    if (path == "gen/GEN") return "CMS";
    const auto found = systems.find(text::lower_case(files::name_of(path)));
    return found == systems.end() ? "" : found->second;
}

/// A system that trojka has never heard of still keeps its rules in a file of settings.
bool speaks_of_rules(const files::Tree& folder, const std::string& path) {
    static const text::Regex settings(
        R"((?i)\.(ya?ml|json|toml|ini|conf|cfg|xml|properties)(\.txt)?$)");
    static const text::Regex rules(
        R"((?i)score|points|subtask|weight|time.?limit|checker|interact)");
    return settings.is_in(path) && folder.files.at(path).read &&
           folder.files.at(path).size <= files::largest_text &&
           rules.is_in(path + folder.files.at(path).read());
}

void refuse_other_settings(const files::Tree& folder) {
    if (folder.has("info.toml") && !folder.below("gen").empty() && folder.below("in").empty())
        refuse_feature(phrases::library_checker);
    std::string unknown;
    for (const auto& [path, file] : folder.files) {
        if (path == "trojka.yaml") continue;
        if (const std::string system = system_of(folder, path); !system.empty())
            throw UsageError(phrases::other_system, path, system);
        if (unknown.empty() && !files::name_of(path).starts_with("trojka") &&
            speaks_of_rules(folder, path))
            unknown = path;
    }
    if (!unknown.empty()) throw UsageError(phrases::unknown_rules, unknown);
}

void refuse_other_programs(const Package& package, const Yaml& settings) {
    static const text::Regex interactor(
        R"((?i)(^|[/._ -])(interactor|interact|communicator|manager|controller)\d*\.?\w*$)");
    static const text::Regex grader(R"((?i)(^|/)(grader|stub)\.\w+$)");
    static const text::Regex checker(
        R"((?i)(checker|scorer|correttore|chk|spj|comparator|verifier|output_?validator)[^/]*$)"
        R"(|(^|/)(check|judge|compare)([._-][^/]*)?$|(^|/)(checkers?|output_validators?)/)");
    const files::Tree& folder = package.folder;
    std::set<std::string> named;
    for (const Yaml& file : {settings["solution"], settings["validator"], settings["generator"],
                             settings["checker"]["source"], settings["interactor"]["source"]})
        named.insert(std::filesystem::path(file.text()).lexically_normal());
    for (const auto& [path, points] : settings["submissions"].entries()) named.insert(path);
    for (const Yaml& file : settings["include"].items()) named.insert(file.text());
    for (const task::Example& example : package.examples) named.insert(example.path);
    const bool has_comparison =
        settings["checker"] || settings["compare"] || settings["interactor"];
    for (const auto& [path, file] : folder.files) {
        static const text::Regex program(
            R"((?i)(^|/)[^./]+$|\.(exe|jar|rs|go|kt|cs|js|rb|pl|sh|hs)$)");
        // A solution may be named after a task such as "checkers".
        const bool is_solution = text::lower_case(files::name_of(path))
                                     .starts_with(text::lower_case(package.facts.name) + ".");
        if (named.contains(path) || is_solution ||
            (languages::toolchain_for(path) == nullptr && !program.is_in(path)))
            continue;
        if (interactor.is_in(path) && !settings["interactor"])
            throw UsageError(phrases::perhaps_interactor, path);
        if (grader.is_in(path) && !settings["include"] && !(has_comparison && settings["subtasks"]))
            refuse_feature(phrases::perhaps_grader, path);
        if (checker.is_in(path) && !has_comparison)
            throw UsageError(phrases::perhaps_checker, path);
    }
}

}  // namespace

void refuse_misnamed_settings(const files::Tree& folder) {
    static const text::Regex near_name(
        R"((?i)_?t(ro|or)[ijy]*[kc]a([ ._-].*y.?.?ml.*|\.(txt|json|toml|yam))$)");
    if (folder.has("trojka.yaml")) return;
    for (const auto& [path, file] : folder.files) {
        if (near_name.match(files::name_of(path)))
            throw UsageError(phrases::misnamed_settings, path);
    }
}

void refuse_other_systems(const Package& package, const Yaml& settings) {
    if (!settings["subtasks"]) refuse_other_settings(package.folder);
    refuse_other_programs(package, settings);
}

}  // namespace trojka::formats
