// Reads tests that come with nothing but their names, and perhaps trojka.yaml or the TASK file of
// the Greek olympiad's archive.
#include <fnmatch.h>

#include <algorithm>
#include <map>
#include <set>

#include "trojka/files/paths.hpp"
#include "trojka/formats/bare/generate.hpp"
#include "trojka/formats/bare/test_names.hpp"
#include "trojka/formats/phrases.hpp"
#include "trojka/formats/reader.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

using Gaps = task::Words::Gaps;
using Places = std::set<std::size_t>;

task::Checker named_checker(const Package& package, const Yaml& checker, task::Role role) {
    using Protocol = task::Checker::Protocol;
    static const std::map<std::string, Protocol> protocols{
        {"testlib", Protocol::testlib}, {"kattis", Protocol::kattis}, {"cms", Protocol::cms}};
    checker.allow_only("source protocol");
    const bool talks = role == task::Role::interactor;
    const Protocol protocol =
        protocols.at(checker["protocol"].choice(talks ? "testlib kattis" : "testlib kattis cms"));
    if (!checker["source"] && talks) checker.refuse(phrases::needs_key, "interactor", "source");
    if (!checker["source"]) checker.refuse(phrases::checker_needs_source);
    return {protocol,
            package.program(role, checker["source"].text()),
            {},
            task::ScoreRange{.is_share = true}};
}

task::Words named_comparison(const Yaml& compare) {
    if (compare.is_map()) {
        compare.allow_only("tolerance");
        if (!compare["tolerance"]) compare.refuse(phrases::tolerance_needs_number);
        const double tolerance = compare["tolerance"].number();
        return {Gaps::ignored, {}, tolerance, tolerance, true};
    }
    const std::string name = compare.text();
    if (name == "exact") return {Gaps::exact_lines};
    if (name == "ignore-case") return {Gaps::ignored, task::Words::Case::ignored};
    if (name != "tokens" && name != "lines")
        compare.refuse(phrases::other_comparison, std::string("{tolerance: 1e-6}"));
    return {name == "lines" ? Gaps::lines : Gaps::ignored};
}

task::Comparison bare_comparison(Package& package, const Yaml& settings) {
    if (const Yaml interactor = settings["interactor"]) {
        for (const char* key : {"checker", "compare", "files"}) {
            if (settings[key]) settings[key].refuse(phrases::not_both, "interactor", key);
        }
        return task::Interactor{named_checker(package, interactor, task::Role::interactor)};
    }
    if (settings["checker"] && settings["compare"])
        settings["compare"].refuse(phrases::compare_or_checker);
    if (settings["checker"])
        return named_checker(package, settings["checker"], task::Role::checker);
    if (settings["compare"]) return named_comparison(settings["compare"]);
    package.facts.assumed.push_back({"compare", Message(phrases::one_answer)});
    return task::Words{package.folder.has("TASK") ? Gaps::trimmed_lines : Gaps::ignored};
}

/// Gives what all the tests share. Its answer is the solution's, for a test that stores none.
task::Test model_test(Package& package, const Yaml& settings) {
    task::Test model{.comparison = shared(bare_comparison(package, settings))};
    model.input.lines = task::Text::Lines::as_typed;
    model.answer.lines = task::Text::Lines::as_typed_and_ended;
    if (settings["solution"] && !settings["interactor"])
        model.answer.source =
            task::ProgramOutput{named_program(package, task::Role::solution, settings["solution"])};
    return model;
}

/// Finds the tests that the patterns of trojka.yaml name.
class PatternMatcher {
public:
    explicit PatternMatcher(const std::vector<Pair>& pairs) : pairs_(pairs) {}

    Places matching(const Yaml& patterns) {
        constexpr std::size_t most_comparisons = 20'000'000;
        Places places;
        for (const Yaml& item : patterns.items()) {
            if ((comparisons_ += pairs_.size()) > most_comparisons)
                item.refuse(phrases::many_patterns);
            const std::string pattern = item.text();
            const bool names_a_folder = pattern.find('/') != std::string::npos;
            bool is_found = false;
            for (std::size_t index = 0; index < pairs_.size(); ++index) {
                const std::string& path = pairs_[index].input;
                const std::size_t start = names_a_folder ? 0 : path.rfind('/') + 1;
                if (fnmatch(pattern.c_str(), path.c_str() + start, 0) != 0) continue;
                places.insert(index);
                is_found = true;
            }
            if (!is_found)
                item.refuse(phrases::unmatched_pattern, pattern,
                            pairs_.empty() ? "1.in" : files::name_of(pairs_.back().input));
        }
        return places;
    }

private:
    const std::vector<Pair>& pairs_;
    std::size_t comparisons_ = 0;
};

/// Trying a program leaves a pair such as input.txt and output.txt, or the task's own two files,
/// beside the numbered tests. Such a pair is left out if it lies apart from the tests or has an
/// empty answer. Otherwise it could be a test, and is one only if subtasks has it.
void drop_scratch_files(std::vector<Pair>& pairs, const Package& package, const Yaml& settings) {
    const auto is_numbered = [](const Pair& pair) { return has_number(pair.name); };
    std::vector<Pair> numbered;
    std::ranges::copy_if(pairs, std::back_inserter(numbered), is_numbered);
    if (numbered.empty()) return;
    const bool has_tests_on_top = std::ranges::any_of(numbered, [](const Pair& pair) {
        return files::folder_of(pair.input).empty() && !mentions_a_sample(pair);
    });
    const std::string task = task_named_by(numbered);
    std::erase_if(pairs, [&](const Pair& pair) {
        if (is_numbered(pair) || mentions_a_sample(pair)) return false;
        const bool is_apart = !has_tests_on_top && files::folder_of(pair.input).empty();
        const std::string name = files::name_of(pair.name);
        const bool is_scratch_name = name.empty() || name == task || name == package.facts.name ||
                                     text::is_among(name, "test tmp temp my");
        const bool is_empty = pair.answer.empty() || package.folder.at(pair.answer).size == 0;
        if (settings["subtasks"]) return is_scratch_name && is_apart && is_empty;
        if (is_scratch_name && (is_apart || is_empty || package.folder.has("TASK"))) return true;
        if (!is_scratch_name && !is_apart) return false;
        throw UsageError(phrases::perhaps_scratch, pair.input, pair.answer);
    });
}

void add_named_subtasks(Package& package, const Yaml& settings, PatternMatcher& matcher,
                        const std::vector<Pair>& pairs, const std::vector<task::Test>& tests,
                        const task::Test& model, std::vector<bool>& is_sample) {
    GeneratedTests generated(package, settings, model);
    std::vector<bool> is_used(pairs.size());
    for (const Yaml& subtask : settings["subtasks"].items()) {
        subtask.allow_only("points tests generate validator_args");
        if (!subtask["points"] || !(subtask["tests"] || subtask["generate"]))
            subtask.refuse(phrases::subtask_needs_keys);
        task::Subtask made{subtask["points"].number()};
        for (const std::size_t index : matcher.matching(subtask["tests"])) {
            if (settings["samples"] && is_sample[index]) continue;
            made.tests.push_back(tests[index]);
            is_used[index] = true;
        }
        generated.add(subtask["generate"], made);
        std::vector<task::Test> members = std::exchange(made.tests, {});
        package.add_subtask(std::move(made), std::move(members));
    }
    std::vector<std::string> unused;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        if (is_used[index] || is_sample[index]) continue;
        is_sample[index] = !settings["samples"] && mentions_a_sample(pairs[index]);
        if (!is_sample[index]) unused.push_back(pairs[index].input);
    }
    if (!unused.empty()) settings["subtasks"].refuse(phrases::in_no_subtask, text::some_of(unused));
}

void add_equal_subtasks(Package& package, const std::vector<Pair>& all_pairs,
                        const std::vector<task::Test>& all_tests,
                        const std::vector<bool>& is_sample) {
    std::vector<Pair> pairs;
    std::vector<task::Test> tests;
    for (std::size_t index = 0; index < all_pairs.size(); ++index) {
        if (is_sample[index]) continue;
        pairs.push_back(all_pairs[index]);
        tests.push_back(all_tests[index]);
    }
    if (const auto tasks = several_tasks(pairs); !tasks.empty())
        throw UsageError(phrases::several_bare_tasks, text::some_of(tasks));
    const std::vector<std::vector<std::size_t>> groups = find_groups(pairs);
    package.facts.assumed.push_back(
        {"subtasks", Message(groups.empty() ? phrases::equal_tests : phrases::equal_groups)});
    if (groups.empty())
        return package.add_subtask({100, {}, task::Scoring::each_test}, std::move(tests));
    for (const std::vector<std::size_t>& group : groups) {
        std::vector<task::Test> members;
        members.reserve(group.size());
        for (const std::size_t index : group) members.push_back(tests[index]);
        package.add_subtask({100 / static_cast<double>(groups.size())}, std::move(members));
    }
}

void read_file_names(Package& package, const Yaml& settings) {
    if (const Yaml files = settings["files"]) {
        files.allow_only("input output");
        package.facts.files = {files["input"].text(), files["output"].text()};
    } else if (!package.folder.has("TASK") && !settings["interactor"]) {
        package.facts.assumed.push_back({"files", Message(phrases::streams)});
    }
}

}  // namespace

void read_bare(Package& package) {
    const files::Tree& folder = package.folder;
    const Yaml settings(folder, "trojka.yaml");
    if (folder.has("TASK")) read_pdp(package);
    refuse_other_systems(package, settings);
    std::vector<Pair> pairs =
        find_pairs(folder.below(""), settings["solution"] || settings["interactor"]);
    const bool generates = std::ranges::any_of(
        settings["subtasks"].items(),
        [](const Yaml& subtask) { return static_cast<bool>(subtask["generate"]); });
    if (pairs.empty() && !generates) {
        if (package.needs_tests || !(folder.has("TASK") || settings["statement"]))
            throw UsageError(phrases::no_tests);
        return;
    }
    drop_scratch_files(pairs, package, settings);
    if (!generates && !folder.has("TASK")) {
        if (const std::string name = task_named_by(pairs); !name.empty()) package.facts.name = name;
        package.facts.former_name = shared_stem(pairs);
    }

    const task::Test model = model_test(package, settings);
    std::vector<task::Test> tests;
    tests.reserve(pairs.size());
    for (const auto& [input, answer, name] : pairs) {
        task::Test& test = tests.emplace_back(
            package.stored_test(name.empty() ? files::name_of(input) : name, input, answer));
        if (answer.empty()) test.answer = model.answer;
        test.input.lines = model.input.lines;
        test.answer.lines = model.answer.lines;
        test.comparison = model.comparison;
    }
    PatternMatcher matcher(pairs);
    std::vector<bool> is_sample = settings["samples"] || pairs.empty()
                                      ? std::vector<bool>(pairs.size())
                                      : find_samples(pairs, package.facts.name);
    for (const std::size_t index : matcher.matching(settings["samples"])) is_sample[index] = true;
    settings["subtasks"]
        ? add_named_subtasks(package, settings, matcher, pairs, tests, model, is_sample)
        : add_equal_subtasks(package, pairs, tests, is_sample);
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        if (is_sample[index]) package.samples.push_back(tests[index]);
    }

    if (folder.has("TASK")) require_pdp_tests(package);
    read_file_names(package, settings);
}

}  // namespace trojka::formats
