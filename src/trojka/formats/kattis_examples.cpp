#include "trojka/formats/kattis_examples.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <set>

#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

using Words = std::vector<std::string>;

/// Gives each submission's path below submissions/.
Words submission_names(const Folder& folder) {
    Words names;
    for (const std::string& kind : folder.inside("submissions")) {
        for (const std::string& path : folder.inside(kind))
            names.push_back(path.substr(path.find('/') + 1));
    }
    return names;
}

/// A pattern may offer choices, as in *.{c,cpp}, and it covers all that lies in a folder it names.
bool covers(const std::string& pattern, const std::string& path, int choices_left = 4) {
    const std::size_t close = pattern.find('}');
    const std::size_t open = pattern.rfind('{', close);
    if (close == std::string::npos || open == std::string::npos || choices_left == 0)
        return fnmatch(pattern.c_str(), path.c_str(), FNM_PATHNAME | FNM_LEADING_DIR) == 0;
    for (std::size_t at = open + 1, end = 0; at <= close; at = end + 1) {
        end = pattern.find_first_of(",}", at);
        if (covers(pattern.substr(0, open) +
                       text::list_names(text::words_of(pattern.substr(at, end - at))) +
                       pattern.substr(close + 1),
                   path, choices_left - 1))
            return true;
    }
    return false;
}

/// All tests that the pattern covers must have a permitted verdict, and one a required verdict.
struct Requirement {
    std::string tests = "*";
    Words permitted{};
    Words required{};
    std::vector<double> score{};
};

Requirement usual_requirement(const std::string& kind) {
    if (kind == "accepted") return {"*", {"AC"}};
    if (kind == "rejected") return {"*", {}, {"RTE", "TLE", "WA"}};
    if (kind == "wrong_answer") return {"*", {"AC", "WA"}, {"WA"}};
    if (kind == "time_limit_exceeded") return {"*", {"AC", "TLE"}, {"TLE"}};
    if (kind == "run_time_error") return {"*", {"AC", "RTE"}, {"RTE"}};
    if (kind == "brute_force") return {"*", {"AC", "RTE", "TLE"}, {"RTE", "TLE"}};
    return {};
}

Requirement overridden(Requirement requirement, const Yaml& keys) {
    if (keys["permitted"]) requirement.permitted = keys["permitted"].words();
    if (keys["required"]) requirement.required = keys["required"].words();
    for (const Yaml& bound : keys["score"].items()) requirement.score.push_back(bound.number());
    return requirement;
}

void collect_verdicts(const KattisGroup& group, const std::string& pattern,
                      const task::Marks& marks, std::set<std::string>& verdicts,
                      std::set<std::size_t>& subtasks) {
    for (const KattisGroup& child : group.children)
        collect_verdicts(child, pattern, marks, verdicts, subtasks);
    if (!group.is_test() || !covers(pattern, group.path)) return;
    const std::string verdict = kattis_verdict(marks[group.subtask][group.index].outcome);
    if (!verdict.empty()) verdicts.insert(verdict == "OLE" ? "RTE" : verdict);
    if (group.subtask > 0) subtasks.insert(group.subtask);
}

bool is_met(const Requirement& requirement, const KattisGroup& root, const task::Trial& trial) {
    std::set<std::string> verdicts;
    std::set<std::size_t> subtasks;
    collect_verdicts(root, requirement.tests, trial.marks, verdicts, subtasks);
    const Words& permitted = requirement.permitted;
    const Words& required = requirement.required;
    const std::vector<double>& range = requirement.score;
    const double score = task::rounded(
        subtasks.size() == 1 ? trial.points.subtasks[*subtasks.begin() - 1] : trial.points.total);
    return (permitted.empty() ||
            std::ranges::all_of(
                verdicts,
                [&](const std::string& one) { return std::ranges::count(permitted, one) > 0; })) &&
           (required.empty() || std::ranges::find_first_of(verdicts, required) != verdicts.end()) &&
           (range.empty() || (range.front() <= score && score <= range.back()));
}

}  // namespace

void add_legacy_submissions(Package& package, const Grader& grader, const Words& subtask_paths) {
    const std::map<std::string, std::string> verdicts{{"accepted", "AC"},
                                                      {"partially_accepted", "AC"},
                                                      {"wrong_answer", "WA"},
                                                      {"time_limit_exceeded", "TLE"},
                                                      {"run_time_error", "RTE"}};
    const text::Regex expected_grades(R"((?s).*?@EXPECTED_GRADES@(?P<grades>[A-Z ]*))");
    const double full = task::rounded(package.facts.max_points());
    for (const std::string& name : submission_names(package.folder)) {
        const std::string kind = name.substr(0, name.find('/'));
        task::Example& example = package.add_example("submissions/" + name, "", {});
        if (!verdicts.contains(kind)) continue;
        const Words by_group = text::words_of(
            example.source ? expected_grades.match(example.source(), "grades").value_or("") : "");
        example.declared = kind + (by_group.empty() ? "" : ": " + text::list_names(by_group));
        example.is_right = kind == "accepted";
        example.holds = [=, verdict = verdicts.at(kind)](const task::Trial& trial) {
            if (trial.marks.empty()) return false;
            std::map<std::string, Grade> grades = grader(trial.marks);
            for (std::size_t index = 0; index < std::min(by_group.size(), subtask_paths.size());
                 ++index) {
                if (grades[subtask_paths[index]].verdict != by_group[index]) return false;
            }
            const bool is_full = task::rounded(trial.points.total) >= full;
            return grades[""].verdict == verdict &&
                   (verdict != "AC" || is_full == (kind == "accepted"));
        };
    }
}

void add_submissions(Package& package, const KattisGroup& root) {
    const Yaml rules(package.folder, "submissions/submissions.yaml");
    const auto tree = std::make_shared<const KattisGroup>(root);
    for (const std::string& name : submission_names(package.folder)) {
        const std::string kind = name.substr(0, name.find('/'));
        std::vector<Requirement> requirements{overridden(usual_requirement(kind), rules[kind])};
        for (const auto& [pattern, keys] : rules.entries()) {
            if (!covers(pattern, name)) continue;
            if (pattern != kind) requirements.push_back(overridden({}, keys));
            for (const auto& [tests, inner] : keys.entries()) {
                if (inner.is_map()) requirements.push_back(overridden({tests}, inner));
            }
        }
        std::erase_if(requirements, [](const Requirement& one) {
            return one.permitted.empty() && one.required.empty() && one.score.empty();
        });
        task::Example& example = package.add_example("submissions/" + name, "", {});
        if (requirements.empty()) continue;
        example.declared = text::first_line(kind);
        example.is_right = kind == "accepted" && requirements[0].permitted == Words{"AC"};
        const auto has_score = [](const Requirement& one) { return !one.score.empty(); };
        const double least = example.is_right && std::ranges::none_of(requirements, has_score)
                                 ? task::rounded(package.facts.max_points())
                                 : 0;
        example.holds = [tree, requirements, least](const task::Trial& trial) {
            return !trial.marks.empty() && task::rounded(trial.points.total) >= least &&
                   std::ranges::all_of(requirements, [&](const Requirement& one) {
                       return is_met(one, *tree, trial);
                   });
        };
    }
}

}  // namespace trojka::formats
