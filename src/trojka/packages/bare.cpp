// Reads tests that come with nothing but their names, and perhaps trojka.yaml or the TASK file of
// the Greek olympiad's archive.
#include <fnmatch.h>

#include <algorithm>
#include <set>

#include "trojka/packages/compare.hpp"
#include "trojka/packages/package.hpp"
#include "trojka/packages/pairs.hpp"
#include "trojka/packages/phrases.hpp"
#include "trojka/packages/protocols.hpp"

namespace trojka::packages {
namespace {

using Gaps = Comparison::Gaps;

task::Checker named_checker(const Package& package, const Yaml& checker) {
    checker.allow_only({"source", "protocol"});
    const std::string protocol = checker["protocol"].text("testlib");
    if (!checker["source"]) checker.refuse("checker needs a source");
    const Tool tool = package.tool("checker", checker["source"].text());
    if (protocol == "testlib") return testlib_checker(tool, 1);
    if (protocol == "cms") return cms_checker(tool);
    if (protocol != "kattis") checker["protocol"].refuse("protocol must be testlib, kattis or cms");
    // A score here is a share of the test, and so is no number of points.
    return [check = kattis_checker(tool, {}, ScoreRange())](
               const std::string& input, const std::string& output, const task::Text& answer) {
        return task::Ruling{check(input, output, answer).verdict};
    };
}

task::Checker named_comparison(const Yaml& compare) {
    if (compare.is_map()) {
        compare.allow_only({"tolerance"});
        const double tolerance = compare["tolerance"].number();
        return comparing({Gaps::ignored, false, tolerance, tolerance});
    }
    if (compare.text() != "tokens" && compare.text() != "lines")
        compare.refuse("compare must be tokens, lines or {tolerance: 1e-6}");
    return comparing({compare.text() == "lines" ? Gaps::lines : Gaps::ignored});
}

task::Checker bare_checker(Package& package, const Yaml& settings) {
    if (settings["checker"] && settings["compare"])
        settings["compare"].refuse("give compare or checker, and not both");
    if (settings["checker"]) return named_checker(package, settings["checker"]);
    if (settings["compare"]) return named_comparison(settings["compare"]);
    const std::vector<std::string> paths = package.folder.below("");
    const auto unused = std::ranges::find_if(paths, [](const std::string& path) {
        return name_of(path).starts_with("check") && languages::toolchain_for(path) != nullptr;
    });
    package.facts.assumed.push_back(
        {"compare", unused == paths.end() ? Message(phrases::one_answer)
                                          : Message(phrases::unused_checker, first_line(*unused))});
    return comparing({package.folder.has("TASK") ? Gaps::trimmed_lines : Gaps::ignored});
}

std::set<std::size_t> matching(const Yaml& item, const std::vector<Pair>& pairs) {
    const std::string pattern = item.text();
    const bool names_a_folder = pattern.find('/') != std::string::npos;
    std::set<std::size_t> indices;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        const std::string& path = pairs[index].input;
        if (fnmatch(pattern.c_str(), (names_a_folder ? path : name_of(path)).c_str(), 0) == 0)
            indices.insert(index);
    }
    if (indices.empty())
        item.refuse("no input is named like " + pattern + "; one is " +
                    name_of(pairs.back().input));
    return indices;
}

void add_named_subtasks(Package& package, const Yaml& subtasks, const std::vector<Pair>& pairs,
                        const std::vector<task::Test>& tests) {
    std::vector<bool> is_used(pairs.size());
    for (const Yaml& subtask : subtasks.items()) {
        subtask.allow_only({"points", "tests"});
        if (!subtask["points"] || !subtask["tests"])
            subtask.refuse("a subtask needs points and tests");
        std::set<std::size_t> chosen;
        for (const Yaml& pattern : subtask["tests"].items()) chosen.merge(matching(pattern, pairs));
        std::vector<task::Test> members;
        members.reserve(chosen.size());
        for (const std::size_t index : chosen) {
            members.push_back(tests[index]);
            is_used[index] = true;
        }
        package.add_subtask({subtask["points"].number()}, std::move(members));
    }
    std::vector<std::string> unused;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        if (!is_used[index] && !pairs[index].is_sample) unused.push_back(pairs[index].input);
    }
    if (!unused.empty()) subtasks.refuse("no subtask has " + some_of(unused));
}

void add_equal_subtasks(Package& package, const std::vector<Pair>& pairs,
                        std::vector<task::Test> tests) {
    const bool has_groups = std::ranges::any_of(
        pairs, [](const Pair& pair) { return !pair.is_sample && !pair.group.empty(); });
    std::vector<std::vector<task::Test>> groups;
    std::map<std::string, std::size_t> places;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        const Pair& pair = pairs[index];
        if (pair.is_sample) continue;
        const auto [place, is_new] = places.emplace(
            has_groups && pair.group.empty() ? pair.input : pair.group, groups.size());
        if (is_new) groups.emplace_back();
        groups[place->second].push_back(std::move(tests[index]));
    }
    package.facts.scoring = has_groups ? task::Scoring::lowest_test : task::Scoring::each_test;
    for (std::vector<task::Test>& group : groups)
        package.add_subtask({100 / static_cast<double>(groups.size())}, std::move(group));
    package.facts.assumed.push_back(
        {"subtasks", Message(has_groups ? phrases::equal_groups : phrases::equal_tests)});
}

}  // namespace

void read_bare(Package& package) {
    const Folder& folder = package.folder;
    const Yaml settings(folder, "trojka.yaml");
    const std::vector<Pair> pairs = find_pairs(folder.below(""));
    if (pairs.empty())
        throw Unreadable(
            "it has no tests. trojka looks for pairs such as 1.in and 1.out, or for a Kattis, CMS, "
            "DMOJ or Polygon package");
    if (const auto tasks = several_tasks(pairs); !tasks.empty() && !settings["subtasks"])
        throw Unreadable("it holds several tasks: " + some_of(tasks) +
                         ". Put one of them in a folder of its own, and give that");
    const std::string& stem = pairs[0].stem;
    if (!stem.empty() &&
        std::ranges::all_of(pairs, [&](const Pair& pair) { return pair.stem == stem; }))
        package.facts.name = stem;

    const auto shared = std::make_shared<const task::Checker>(bare_checker(package, settings));
    const task::Checker check = [shared](const auto&... texts) { return (*shared)(texts...); };
    std::vector<task::Test> tests;
    tests.reserve(pairs.size());
    for (const Pair& pair : pairs) {
        tests.push_back(with_unix_lines(stored_test(folder, pair.name, pair.input, pair.answer)));
        tests.back().check = check;
        if (pair.is_sample) package.suite.samples.push_back(tests.back());
    }
    settings["subtasks"] ? add_named_subtasks(package, settings["subtasks"], pairs, tests)
                         : add_equal_subtasks(package, pairs, std::move(tests));

    if (folder.has("TASK")) read_pdp(package);
    if (const Yaml files = settings["files"]) {
        files.allow_only({"input", "output"});
        package.facts.files = {files["input"].text(), files["output"].text()};
    } else if (!folder.has("TASK")) {
        package.facts.assumed.push_back({"files", Message(phrases::streams)});
    }
}

}  // namespace trojka::packages
