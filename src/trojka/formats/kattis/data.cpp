#include "trojka/formats/kattis/data.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "trojka/formats/rules.hpp"
#include "trojka/formats/writer.hpp"
#include "trojka/text/format.hpp"

namespace trojka::formats {
namespace {

/// Kattis splits flags at spaces, and has no way to quote one.
std::string as_flags(const std::vector<std::string>& words) {
    std::string flags;
    for (const std::string& word : words) {
        if (word.empty() || word.find_first_of(" \t\n") != std::string::npos)
            cannot_express(phrases::spaced_argument, word);
        flags.append(flags.empty() ? "" : " ").append(word);
    }
    return flags;
}

/// Gives the flags of Kattis's default output validator, if that can make the comparison.
std::optional<std::string> default_flags(const task::Task& task, const task::Test* test) {
    using Words = task::Words;
    const auto* const words = std::get_if<Words>(test->comparison.get());
    if (words == nullptr || has_own_output_limit(task, *test) || words->forgives_rounding ||
        words->letter_case == Words::Case::ignored ||
        (words->gaps != Words::Gaps::ignored && words->gaps != Words::Gaps::exact))
        return std::nullopt;
    std::vector<std::string> flags;
    if (words->letter_case == Words::Case::counts) flags.emplace_back("case_sensitive");
    if (words->gaps == Words::Gaps::exact) flags.emplace_back("space_change_sensitive");
    if (words->absolute_tolerance)
        flags.insert(flags.end(),
                     {"float_absolute_tolerance", text::decimal(*words->absolute_tolerance)});
    if (words->relative_tolerance)
        flags.insert(flags.end(),
                     {"float_relative_tolerance", text::decimal(*words->relative_tolerance)});
    return as_flags(flags);
}

task::Grading lowest(double points) { return {points, 0, points, true, false, {"min"}}; }

task::Grading adding_up(double points_of_a_test, double top) {
    return {
        points_of_a_test, 0, task::rounded(top), false, false, {"sum", "accept_if_any_accepted"}};
}

class KattisData {
public:
    KattisData(Export& package, const Request& request)
        : entries_(package.entries), task_(request.task), rules_(request, "kattis") {}

    Judging add_tree() {
        add_own_group(task_.groups.value());
        if (task_.scorer) add_below(entries_, "graders/grader/", sources_of(task_, *task_.scorer));
        const bool is_scored = task_.total == task::Total::by_groups;
        const task::Checker* const checker = ruling_program(*task_.all_tests()[0]->comparison);
        if (checker == nullptr) return {is_scored};
        add_below(entries_, "output_validators/checker/", sources_of(task_, checker->program));
        return {is_scored, checker->range ? "custom score" : "custom"};
    }

    Judging add_batches(const std::vector<Batch>& batches) {
        std::vector<Placed> samples;
        std::map<std::size_t, std::vector<Batch>> subtasks;
        for (const Batch& batch : batches) {
            if (samples.size() < task_.samples.size()) {
                samples.push_back({batch.tests[0]});
            } else {
                subtasks[batch.subtask].push_back(batch);
            }
        }
        if (!samples.empty())
            add_tests("data/sample", {0, 0, 0, false, false, {"first_error"}}, samples);
        double total = 0;
        for (const auto& [number, own] : subtasks)
            total +=
                add_subtask("data/secret/subtask" + padded(number, task_.subtasks.size()), own);
        add_group("data/secret", adding_up(0, total));
        add_group("data", {0, 0, task::rounded(total), false, false, {"ignore_sample"}});
        if (is_usual_) return {true};
        const OneFile checker = rules_.checker();
        entries_["output_validators/checker/checker" + checker.extension] = {checker.text};
        return {true, "custom score"};
    }

private:
    /// Gives the keys that a test needs its group to have.
    std::string flags_of(Placed placed, double points) {
        const task::Test& test = *placed.test;
        std::string flags = default_flags(task_, &test).value_or("");
        if (has_kattis_tree(task_) && !is_usual_) {
            flags = as_flags(ruling_program(*test.comparison)->arguments);
        } else if (!is_usual_) {
            const std::size_t rule = rules_.number_of(placed);
            flags = plain_number(points) + (rule == 0 ? "" : " " + std::to_string(rule));
        }
        return "output_validator_flags: " + yaml_text(flags) + "\ninput_validator_flags: " +
               yaml_text(as_flags(
                   validator_arguments(task_, test).value_or(std::vector<std::string>()))) +
               "\n";
    }

    void add_group(const std::string& folder, const task::Grading& grading,
                   const std::string& flags = "") {
        std::string keys = std::string("on_reject: ") +
                           (grading.stops_at_a_failure ? "break" : "continue") +
                           "\ngrading: " + (grading.uses_the_scorer ? "custom" : "default") +
                           "\ngrader_flags: " + yaml_text(as_flags(grading.flags)) + "\n";
        if (task_.total != task::Total::passed_by_groups)
            keys += "range: 0 " + plain_number(grading.top_score) + "\n";
        if (task_.total != task::Total::passed_by_groups && !flags.empty())
            keys += "accept_score: " + plain_number(grading.accept_score) +
                    "\nreject_score: " + plain_number(grading.reject_score) + "\n";
        entries_[folder + "/testdata.yaml"] = {keys + flags};
    }

    /// The format wants an input that several groups share to be a link.
    void add_test(const std::string& stem, const task::Test& test) {
        const auto [first, is_new] = first_with_input_.emplace(task_.input(test), stem + ".in");
        entries_[stem + ".in"] =
            is_new ? Entry{first->first} : Entry{first->second, Entry::Kind::link};
        entries_[stem + ".ans"] = {task_.answer(test)};
    }

    void add_own_group(const task::Group& group) {
        std::set<std::string> flags;
        for (const task::Group& child : group.children) {
            if (!child.children.empty()) {
                add_own_group(child);
                continue;
            }
            const task::Test& test = task_.tests_of(child.subtask)[child.index];
            add_test("data/" + child.path, test);
            flags.insert(flags_of({&test}, 0));
        }
        const std::string folder = group.path.empty() ? "data" : "data/" + group.path;
        if (flags.size() > 1) cannot_express(phrases::flags_of_a_test, folder);
        add_group(folder, group.grading, flags.empty() ? "" : *flags.begin());
    }

    void add_tests(const std::string& folder, const task::Grading& grading,
                   const std::vector<Placed>& all) {
        add_group(folder, grading, flags_of(all[0], grading.accept_score));
        Tests tests;
        std::ranges::transform(all, std::back_inserter(tests), &Placed::test);
        for (auto test = tests.begin(); const std::string& stem : stems_of(tests))
            add_test((std::filesystem::path(folder) / stem).string(), **test++);
    }

    /// Tests that need different flags go into groups of their own.
    double add_batch(const std::string& folder, const Batch& batch) {
        // Kattis's grader keeps six decimals, and a group's score must lie within its range.
        const double points = task::rounded(batch.points);
        std::map<std::string, std::vector<Placed>> alike;
        for (const Placed placed : placed_in(batch))
            alike[flags_of(placed, points)].push_back(placed);
        add_group(folder, lowest(points));
        for (std::size_t number = 0; const auto& [flags, tests] : alike)
            add_tests(alike.size() == 1 ? folder : folder + ("/" + padded(++number, alike.size())),
                      lowest(points), tests);
        return points;
    }

    double add_subtask(const std::string& folder, const std::vector<Batch>& batches) {
        if (batches.size() == 1) return add_batch(folder, batches[0]);
        const double usual = batches[0].points;
        const std::string flags = flags_of({batches[0].tests[0]}, usual);
        std::vector<Placed> alone;
        for (const Batch& batch : batches) {
            if (placed_in(batch).size() == 1 && batch.points == usual &&
                flags_of({batch.tests[0]}, usual) == flags)
                alone.push_back({batch.tests[0]});
        }
        double total = usual * static_cast<double>(alone.size());
        if (alone.size() == batches.size()) {
            add_tests(folder, adding_up(usual, total), alone);
            return task::rounded(total);
        }
        total = 0;
        for (std::size_t number = 0; const Batch& batch : batches)
            total += add_batch(folder + ("/" + padded(++number, batches.size())), batch);
        add_group(folder, adding_up(0, total));
        return task::rounded(total);
    }

    Entries& entries_;
    const judge::RunnableTask& task_;
    Rules rules_;
    bool is_usual_ = std::ranges::all_of(task_.all_tests(), [this](const task::Test* test) {
        return default_flags(task_, test).has_value();
    });
    std::map<std::string, std::string> first_with_input_;
};

/// Whether a program gets 100 points if it passes every test, the samples too, and otherwise none.
bool is_pass_fail(const task::Task& task, const std::vector<Batch>& batches) {
    if (batches.size() != task.samples.size() + 1 || task.max_points() != 100 || gives_parts(task))
        return false;
    const std::vector<Placed> needed = placed_in(batches.back());
    const auto is_needed = [&](const task::Test* test) {
        return std::ranges::any_of(needed, [&](Placed placed) {
            return placed.test == test ||
                   (!test->identity.empty() && placed.test->identity == test->identity);
        });
    };
    const Tests tests = task.all_tests();
    return std::all_of(tests.begin(), tests.begin() + std::ssize(task.samples), is_needed);
}

}  // namespace

Judging add_kattis_data(Export& package, const Request& request) {
    const judge::RunnableTask& task = request.task;
    if (has_kattis_tree(task)) return KattisData(package, request).add_tree();
    const std::vector<Batch> batches = batches_of(task);
    do_without_rounding(package, task, batches);
    return is_pass_fail(task, batches) ? add_pass_fail_data(package, request)
                                       : KattisData(package, request).add_batches(batches);
}

Judging add_pass_fail_data(Export& package, const Request& request) {
    const judge::RunnableTask& task = request.task;
    const Tests all = task.all_tests();
    const std::optional<std::string> flags = default_flags(task, all[0]);
    const bool is_usual = flags && std::ranges::all_of(all, [&](const task::Test* test) {
                              return default_flags(task, test) == flags;
                          });
    Rules rules(request, "domjudge");
    std::set<std::pair<std::string, std::string>> seen;
    bool has_secrets = false;
    for (std::size_t number = 0; number <= task.subtasks.size(); ++number) {
        const std::string start = number == 0
                                      ? "data/sample/"
                                      : "data/secret/" + padded(number, task.subtasks.size()) + "-";
        const Tests tests = tests_in(task.tests_of(number));
        for (auto next = tests.begin(); const std::string& name : stems_of(tests)) {
            const task::Test* const test = *next++;
            const auto [texts, is_new] = seen.emplace(
                task.input(*test), is_usual ? task.answer(*test) : rules.marked_answer({test}));
            // A package needs a secret test, even if all of them are samples too.
            if (!is_new && (has_secrets || test != all.back())) continue;
            has_secrets = number > 0;
            const std::string stem = start + name;
            package.entries[stem + ".in"] = {texts->first};
            package.entries[stem + ".ans"] = {texts->second};
        }
    }
    if (is_usual) return {false, "default", flags.value_or("")};
    const OneFile checker = rules.checker();
    package.entries["output_validators/checker/checker" + checker.extension] = {checker.text};
    return {false, "custom"};
}

}  // namespace trojka::formats
