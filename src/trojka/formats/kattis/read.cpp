// Reads a Kattis package, in the legacy format or a later one. The groups of data/secret become the
// subtasks if the task is scored, and otherwise all of it is one subtask.
#include <algorithm>
#include <cmath>

#include "trojka/files/paths.hpp"
#include "trojka/formats/kattis/group.hpp"
#include "trojka/formats/kattis/tests.hpp"
#include "trojka/formats/phrases.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

bool has_word(const Yaml& value, const std::string& word) {
    return std::ranges::count(value.words(), word) > 0;
}

using Constants = std::map<std::string, std::string>;

/// LaTeX has a command for a constant, and gets its value in braces, as from a macro.
std::string with_constants(const std::string& source, const Constants& values, bool is_latex) {
    static const text::Regex sequence(R"(\{\{([\w.]++)\}\})");
    static const text::Regex command(R"(\\constant\s*+\{([\w.]++)\})");
    std::string filled;
    std::size_t at = 0;
    for (const text::Match& match : (is_latex ? command : sequence).search_all(source, SIZE_MAX)) {
        const auto value = values.find(match.groups[0]);
        if (value == values.end() || filled.size() > files::largest_text) continue;
        filled.append(source, at, match.start - at).append(is_latex ? "{" : "");
        filled.append(value->second).append(is_latex ? "}" : "");
        at = match.end;
    }
    return filled.append(source, at);
}

/// Puts each constant's value in its place, in the programs, the statements and the groups'
/// settings.
void fill_in_constants(files::Tree& folder, const Yaml& constants) {
    const auto values = std::make_shared<Constants>();
    for (const auto& [name, value] : constants.entries()) {
        (*values)[name] = (*values)[name + ".value"] =
            (value.is_map() ? value["value"] : value).text();
        if (!value.is_map()) continue;
        for (const auto& [variant, form] : value.entries())
            (*values)[std::string(name).append(".").append(variant)] = form.text();
    }
    if (values->empty()) return;
    for (auto& [path, file] : folder.files) {
        const bool is_latex = path.ends_with(".tex");
        const bool has_places = is_latex || path.ends_with(".md") ||
                                languages::toolchain_for(path) != nullptr ||
                                files::is_header(path) || path.ends_with("test_group.yaml");
        if (has_places && file.read)
            file.read = [read = file.read, values, is_latex] {
                return with_constants(read(), *values, is_latex);
            };
    }
}

void read_kattis_facts(Package& package, const Yaml& problem, bool is_legacy) {
    const files::Tree& folder = package.folder;
    task::Facts& facts = package.facts;
    const Yaml name = problem["name"];
    facts.title = (name.is_map() ? name["en"] : name).text();
    const Yaml limits = problem["limits"];
    facts.seconds = limits["time_limit"].number();
    for (const auto& [path, start] :
         {std::pair{".timelimit", ""}, {"domjudge-problem.ini", R"((?s).*\btimelimit\s*=\W*)"}}) {
        if (facts.seconds == 0 && folder.has(path))
            facts.seconds =
                text::number_in(text::Regex(start + std::string(R"(\s*(?P<seconds>[\d.]+))"))
                                    .match(folder.text(path), "seconds")
                                    .value_or(""))
                    .value_or(0);
    }
    package.timing = is_legacy
                         ? Package::Timing{limits["time_multiplier"].number(5), 1}
                         : Package::Timing{limits["time_multipliers"]["ac_to_time_limit"].number(2),
                                           std::max(limits["time_resolution"].number(1), 0.001)};
    facts.memory_mib = whole_mib(limits["memory"].number());
    package.usual_memory_mib = 2048;
    // DOMjudge, which runs these packages too, defines this macro.
    facts.macro = "ONLINE_JUDGE";
    facts.output_mib = whole_mib(limits["output"].number(8));
}

std::vector<KattisGroup*> scored_groups(KattisGroup& secret) {
    if (std::ranges::any_of(secret.children, &KattisGroup::is_test)) return {&secret};
    std::vector<KattisGroup*> groups;
    for (KattisGroup& child : secret.children) groups.push_back(&child);
    return groups;
}

/// Whether nothing in the group is looked at after its first failing test.
bool stops_at_a_failure(const KattisGroup& group) {
    if (group.children.size() == 1 && !group.children[0].is_test())
        return stops_at_a_failure(group.children[0]);
    return std::ranges::all_of(group.children, &KattisGroup::is_test) &&
           group.grading().stops_at_a_failure;
}

bool has_custom_grading(const KattisGroup& group) {
    return group["grading"].text() == "custom" ||
           std::ranges::any_of(group.children, has_custom_grading);
}

void add_scorer(Package& package, const KattisGroup& root) {
    if (!has_custom_grading(root)) return;
    const std::vector<std::string> graders = package.folder.inside("graders");
    package.scorer =
        package.program(task::Role::scorer, graders.size() == 1 ? graders[0] : "graders");
}

/// The checker's score is absolute, and only the score of a whole group must lie in its range. A
/// test is right if the group would reach the top of that range with all of its tests scored so.
task::ScoreRange legacy_range(const KattisGroup& parent) {
    const task::Grading grading = parent.grading();
    const bool is_scored = std::isfinite(grading.top_score) && !parent.path.starts_with("sample");
    task::ScoreRange range{is_scored ? grading.top_score : 0, INFINITY, false, true};
    if (is_scored && grading.uses_the_scorer) {
        range.scored_tests = parent.children.size();
        range.scorer_flags = grading.flags;
    } else if (grading.flag_among({"sum", "avg", "min", "max"}) == "sum") {
        range.worth /= static_cast<double>(parent.children.size());
    }
    return range;
}

void add_legacy_scoring(Package& package, const KattisTests& maker, KattisGroup& root,
                        bool has_own_scores) {
    add_scorer(package, root);
    const KattisTests::Ranges ranges = [&](const KattisGroup& parent) {
        return has_own_scores ? std::optional(legacy_range(parent)) : std::nullopt;
    };
    package.full_score = root.best_score(has_own_scores);
    if (!std::isfinite(*package.full_score)) refuse_feature(phrases::needs_range);
    if (root.children.size() > 1) package.samples = maker.tests_of(root.children[0], 0, ranges);
    for (KattisGroup* const group : scored_groups(root.children.back())) {
        package.add_subtask(
            {group->best_score(has_own_scores),
             Message(text::first_line(files::name_of(group->path))),
             stops_at_a_failure(*group) ? task::Scoring::lowest_test : task::Scoring::each_test},
            maker.tests_of(*group, package.subtasks.size() + 1, ranges));
    }
    package.total = task::Total::by_groups;
    add_legacy_submissions(package);
}

/// The draft of 2023 keeps these settings under "scoring".
Yaml own_setting(const KattisGroup& group, const char* key, const char* draft_key) {
    return group.levels.back()[key].or_else(group.levels.back()["scoring"][draft_key]);
}

void add_group(Package& package, const KattisTests& maker, KattisGroup& group,
               const KattisGroup& secret, std::map<std::string, std::size_t>& numbers) {
    const bool is_secret = &group == &secret;
    const Yaml most = own_setting(group, "max_score", "score");
    if (most.text(is_secret ? "" : "unbounded") == "unbounded")
        refuse_feature(phrases::unbounded, group.path);
    const std::string rule = own_setting(group, "score_aggregation", "aggregation")
                                 .choice(is_secret ? "sum min pass-fail" : "pass-fail sum min");
    task::Subtask subtask{most.number(100), Message(text::first_line(files::name_of(group.path))),
                          rule == "sum" ? task::Scoring::each_test : task::Scoring::lowest_test};
    for (const KattisGroup* const asker : {&secret, static_cast<const KattisGroup*>(&group)}) {
        const Yaml needs = own_setting(*asker, "require_pass", "require_pass");
        for (const std::string& name : needs.words()) {
            if (!numbers.contains(name)) needs.refuse(phrases::not_an_earlier_group, name);
            subtask.needs.push_back(numbers[name]);
        }
    }
    const std::size_t number = numbers[group.path] = package.subtasks.size() + 1;
    const auto no_range = [](const KattisGroup&) { return std::nullopt; };
    const double worth =
        subtask.points /
        (rule == "sum" ? static_cast<double>(maker.tests_of(group, number, no_range).size()) : 1);
    const auto range = [&](const KattisGroup&) {
        return rule == "pass-fail" ? std::nullopt : std::optional(task::ScoreRange{worth, worth});
    };
    package.add_subtask(std::move(subtask), maker.tests_of(group, number, range));
}

void add_scoring(Package& package, const KattisTests& maker, KattisGroup& root) {
    KattisGroup& secret = root.children.back();
    if (root.children.size() > 1)
        package.samples = maker.tests_of(root.children[0], 0, [](const KattisGroup&) {
            return task::ScoreRange{0, INFINITY};
        });
    const bool has_groups = std::ranges::any_of(secret.children, [&](const KattisGroup& child) {
        return package.folder.has("data/" + child.path + "/test_group.yaml") ||
               package.folder.has("data/" + child.path + "/testdata.yaml");
    });
    const std::vector<KattisGroup*> groups =
        has_groups ? scored_groups(secret) : std::vector{&secret};
    std::vector<const KattisGroup*> scored(groups.begin(), groups.end());
    scored.push_back(&secret);
    refuse_other_group_keys(root, scored);
    std::map<std::string, std::size_t> numbers{{"sample", 0}};
    for (KattisGroup* const group : groups) add_group(package, maker, *group, secret, numbers);
    const std::string rule =
        own_setting(secret, "score_aggregation", "aggregation").choice("sum min pass-fail");
    if (const Yaml most = own_setting(secret, "max_score", "score");
        rule == "sum" && most && most.text() != "unbounded" && most.number() < package.max_points())
        most.refuse(phrases::past_secret);
    if (has_groups && rule != "sum") {
        package.total = rule == "min" ? task::Total::lowest : task::Total::all_or_nothing;
        package.full_score =
            rule == "min"
                ? std::ranges::min_element(package.subtasks, {}, &task::Subtask::points)->points
                : own_setting(secret, "max_score", "score").number(100);
    }
    add_submissions(package);
}

void add_pass_fail(Package& package, const KattisTests& maker, KattisGroup& root, bool is_legacy) {
    const auto no_range = [](const KattisGroup&) { return std::nullopt; };
    if (root.children.size() > 1) package.samples = maker.tests_of(root.children[0], 0, no_range);
    const bool is_plain = !has_grader_keys(root);
    package.add_subtask(is_plain ? task::Subtask{100, {}, {}, {0}}
                                 : task::Subtask{100, {}, task::Scoring::each_test},
                        maker.tests_of(root.children.back(), 1, no_range));
    if (is_plain && !is_legacy) return add_submissions(package);
    add_scorer(package, root);
    package.total = task::Total::passed_by_groups;
    add_legacy_submissions(package);
}

}  // namespace

void read_kattis(Package& package) {
    const Yaml problem(package.folder, "problem.yaml");
    const std::string version = problem["problem_format_version"].text("legacy");
    const bool is_legacy = version.starts_with("legacy");
    if (!is_legacy && version != "2025-09" && !version.starts_with("2023-07"))
        refuse_feature(phrases::kattis_version, version);
    refuse_other_kattis_rules(package.folder, problem, is_legacy);
    if (!is_legacy) fill_in_constants(package.folder, problem["constants"]);
    read_kattis_facts(package, problem, is_legacy);
    read_kattis_include(package, problem);

    const KattisTests maker(package, problem, is_legacy);
    KattisGroup root = maker.read_tree();
    const bool is_scored = has_word(problem["type"], "scoring");
    if (is_scored && !is_legacy && !has_grader_keys(root)) {
        add_scoring(package, maker, root);
    } else {
        refuse_other_group_keys(root, {});
        is_scored
            ? add_legacy_scoring(package, maker, root, has_word(problem["validation"], "score"))
            : add_pass_fail(package, maker, root, is_legacy);
    }
    package.groups = root.group();
}

}  // namespace trojka::formats
