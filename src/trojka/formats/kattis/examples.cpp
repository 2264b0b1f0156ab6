#include <algorithm>
#include <set>

#include "trojka/formats/kattis/group.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

using Words = std::vector<std::string>;
using task::Requirement;

/// Gives each submission's path below submissions/.
Words submission_names(const files::Tree& folder) {
    Words names;
    for (const std::string& kind : folder.inside("submissions")) {
        for (const std::string& path : folder.inside(kind))
            names.push_back(path.substr(path.find('/') + 1));
    }
    return names;
}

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
    for (const Yaml& bound : keys["score"].items()) requirement.points.push_back(bound.number());
    return requirement;
}

}  // namespace

void add_legacy_submissions(Package& package) {
    const std::map<std::string, std::string> verdicts{{"accepted", "AC"},
                                                      {"partially_accepted", "AC"},
                                                      {"wrong_answer", "WA"},
                                                      {"time_limit_exceeded", "TLE"},
                                                      {"run_time_error", "RTE"}};
    const text::Regex expected_grades(R"((?s).*?@EXPECTED_GRADES@(?P<grades>[A-Z ]*))");
    for (const std::string& name : submission_names(package.folder)) {
        const std::string kind = name.substr(0, name.find('/'));
        task::Example& example = package.add_example("submissions/" + name);
        if (!verdicts.contains(kind)) continue;
        const Words by_group = text::words_of(
            example.can_run
                ? expected_grades.match(package.folder.text(example.path), "grades").value_or("")
                : "");
        example.declared = kind + (by_group.empty() ? "" : ": " + text::list_names(by_group));
        example.is_right = kind == "accepted";
        example.declaration = task::DeclaredGrades{verdicts.at(kind), example.is_right, by_group};
    }
}

void add_submissions(Package& package) {
    const Yaml rules(package.folder, "submissions/submissions.yaml");
    for (const std::string& name : submission_names(package.folder)) {
        const std::string kind = name.substr(0, name.find('/'));
        std::vector<Requirement> requirements{overridden(usual_requirement(kind), rules[kind])};
        for (const auto& [pattern, keys] : rules.entries()) {
            if (!task::covers(pattern, name)) continue;
            if (pattern != kind) requirements.push_back(overridden({}, keys));
            for (const auto& [tests, inner] : keys.entries()) {
                if (inner.is_map()) requirements.push_back(overridden({tests}, inner));
            }
        }
        std::erase_if(requirements, [](const Requirement& one) {
            return one.permitted.empty() && one.required.empty() && one.points.empty();
        });
        task::Example& example = package.add_example("submissions/" + name);
        if (requirements.empty()) continue;
        example.declared = text::first_line(kind);
        example.is_right = kind == "accepted" && requirements[0].permitted == Words{"AC"};
        const auto has_points = [](const Requirement& one) { return !one.points.empty(); };
        if (example.is_right && std::ranges::none_of(requirements, has_points))
            requirements.push_back({.points = {task::rounded(package.max_points()), INFINITY}});
        example.declaration = requirements;
    }
}

}  // namespace trojka::formats
