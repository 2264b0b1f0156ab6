#include "trojka/formats/batches.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "trojka/formats/writer.hpp"
#include "trojka/text/regex.hpp"

namespace trojka::formats {
namespace {

using Batches = std::vector<Batch>;

/// Adds the tests that are neither there already nor among the excepted ones.
void add_new(Tests& tests, const Tests& more, const Tests& excepted = {}) {
    if (more.empty()) return;
    std::set<const task::Test*> seen(tests.begin(), tests.end());
    seen.insert(excepted.begin(), excepted.end());
    std::ranges::copy_if(more, std::back_inserter(tests),
                         [&](const task::Test* test) { return seen.insert(test).second; });
}

/// Each gate may become one more test of the package, so their number has a bound.
void add_gates(Batches& batches, const Tests& gates) {
    if (batches.size() * gates.size() > files::most_files) cannot_express(phrases::so_many_gates);
    for (Batch& batch : batches) add_new(batch.gates, gates, batch.tests);
}

double points_in(const Batches& batches) {
    double sum = 0;
    for (const Batch& batch : batches) sum += batch.points;
    return sum;
}

/// Gives the range of a checker that names points, which may be more than the test is worth.
const task::ScoreRange* open_range(const task::Test& test) {
    const task::Checker* const checker = ruling_program(*test.comparison);
    if (checker == nullptr || !checker->range || checker->range->is_share) return nullptr;
    return std::isinf(checker->range->most) ? &*checker->range : nullptr;
}

/// Makes the batch that earns what the lowest of these does.
Batch lowest_of(const Batches& batches, bool has_parts) {
    Batch lowest{batches[0].points, {}, {}, batches[0].subtask};
    Tests gates;
    for (const Batch& batch : batches) {
        if (has_parts && batch.points != lowest.points) cannot_express(phrases::uneven_tests);
        lowest.points = std::min(lowest.points, batch.points);
        lowest.tests.insert(lowest.tests.end(), batch.tests.begin(), batch.tests.end());
        add_new(gates, batch.gates);
    }
    add_new(lowest.gates, gates, lowest.tests);
    return lowest;
}

/// What a group of Kattis's scores, and when it is rejected.
struct Flat {
    Batches batches{};
    /// The group is rejected if one of these tests fails.
    Tests musts{};
    /// Whether nothing else rejects it.
    bool is_exact = true;
    /// Whether anything else that rejects it leaves it with no points.
    bool is_harmless = true;

    [[nodiscard]] bool has_nothing_if_rejected() const {
        return is_harmless && std::ranges::all_of(batches, [&](const Batch& batch) {
                   Tests needed = batch.gates;
                   add_new(needed, batch.tests);
                   const std::size_t count = needed.size();
                   add_new(needed, musts);
                   return batch.points == 0 || needed.size() == count;
               });
    }
};

/// Flattens a tree of groups, as task/scoring.cpp grades it.
struct Flattener {
    const task::Task& task;
    bool has_parts;
    bool has_scores = task.total == task::Total::by_groups;

    [[nodiscard]] Flat leaf(const task::Group& group, bool counts) const {
        const task::Test& test = task.tests_of(group.subtask)[group.index];
        const task::ScoreRange* const range = open_range(test);
        if (counts && group.grading.reject_score != 0) cannot_express(phrases::reject_score);
        if (counts && range != nullptr && range->worth == 0 && group.grading.top_score != 0)
            cannot_express(phrases::open_scores);
        const double points = range != nullptr ? range->worth : group.grading.accept_score;
        return {{{counts ? points : 0, {&test}, {}, group.subtask}}, {&test}};
    }

    [[nodiscard]] Batches scores(const task::Group& group, std::vector<Flat> parts) const {
        const std::string rule = group.grading.flag_among({"sum", "avg", "min", "max"});
        const bool stops = group.grading.stops_at_a_failure;
        Batches batches;
        Tests earlier;
        bool is_exact = true;
        for (Flat& part : parts) {
            const bool fits =
                rule == "min"
                    ? part.batches.size() == 1 && (!stops || part.has_nothing_if_rejected())
                    : rule != "max" && (!stops || (rule == "sum" && is_exact));
            if (!fits) cannot_express(phrases::group_rule, "data/" + group.path, rule);
            if (stops && rule == "sum") {
                add_gates(part.batches, earlier);
                add_new(earlier, part.musts);
                is_exact = part.is_exact;
            }
            std::ranges::move(part.batches, std::back_inserter(batches));
        }
        if (rule == "min") return {lowest_of(batches, has_parts)};
        for (Batch& batch : batches) {
            if (rule == "avg") batch.points /= static_cast<double>(parts.size());
        }
        const auto is_open = [&](const task::Group& child) {
            return child.children.empty() &&
                   open_range(task.tests_of(child.subtask)[child.index]) != nullptr;
        };
        if (std::ranges::any_of(group.children, is_open)) cannot_express(phrases::open_scores);
        return batches;
    }

    [[nodiscard]] Flat joined(const task::Group& group, const std::vector<Flat>& parts) const {
        if (parts.size() == 1) return parts[0];
        Flat whole;
        for (const Flat& part : parts) {
            std::ranges::copy(part.batches, std::back_inserter(whole.batches));
            std::ranges::copy(part.musts, std::back_inserter(whole.musts));
            whole.is_exact = whole.is_exact && part.is_exact;
        }
        const double points = points_in(whole.batches);
        if (points > 0) whole.batches = scores(group, parts);
        if (std::ranges::count(group.grading.flags, "accept_if_any_accepted") > 0)
            return {whole.batches,
                    {},
                    false,
                    std::ranges::all_of(parts, &Flat::has_nothing_if_rejected)};
        whole.is_harmless = std::ranges::all_of(parts, [&](const Flat& part) {
            return part.is_exact || (part.is_harmless && (whole.batches.size() == 1 ||
                                                          points_in(part.batches) == points));
        });
        return whole;
    }

    [[nodiscard]] Flat flat(const task::Group& group, bool counts) const {
        if (group.children.empty()) return leaf(group, counts);
        const task::Grading& grading = group.grading;
        if (grading.uses_the_scorer) cannot_express(phrases::own_grader);
        const bool ignores_samples = group.path.empty() && group.children.size() > 1 &&
                                     std::ranges::count(grading.flags, "ignore_sample") > 0;
        const bool always_accepts = grading.flag_among({"worst_error", "no_errors", "first_error",
                                                        "always_accept"}) == "always_accept";
        std::vector<Flat> parts;
        parts.reserve(group.children.size());
        for (const task::Group& child : group.children) {
            if (!ignores_samples || child.path != "sample") parts.push_back(flat(child, counts));
        }
        Flat whole = joined(group, parts);
        if (ignores_samples && grading.stops_at_a_failure) {
            // A failed sample is then the last result, and so it is not ignored.
            const Flat samples = flat(group.children[0], false);
            if (!samples.is_exact || always_accepts) cannot_express(phrases::whole_verdict);
            add_new(whole.musts, samples.musts);
        }
        return always_accepts ? Flat{whole.batches} : whole;
    }

    [[nodiscard]] Batches batches() const {
        Flat root = flat(*task.groups, has_scores);
        if (has_scores ? !root.is_harmless : !root.is_exact || root.musts.empty())
            cannot_express(phrases::whole_verdict);
        if (!has_scores) return {Batch{task.max_points(), root.musts, {}, 1}};
        std::erase_if(root.batches,
                      [](const Batch& one) { return one.subtask == 0 && one.points == 0; });
        add_gates(root.batches, root.musts);
        return root.batches;
    }
};

Batches of_subtask(const task::Task& task, std::size_t number, bool has_parts, Ability ability) {
    const task::Subtask& subtask = task.subtasks[number - 1];
    const bool adds_up = subtask.scoring == task::Scoring::each_test;
    const double usual = subtask.points / (adds_up ? static_cast<double>(subtask.tests.size()) : 1);
    const bool has_own_points =
        adds_up || (task.total != task::Total::sum_of_shares && ability != Ability::uneven_tests);
    Batches batches;
    for (const task::Test& test : subtask.tests) {
        if (adds_up && has_parts && open_range(test) != nullptr)
            cannot_express(phrases::open_scores);
        batches.push_back(
            {has_own_points ? test.points.value_or(usual) : usual, {&test}, {}, number});
    }
    return adds_up ? batches : Batches{lowest_of(batches, true)};
}

Batches of_subtasks(const task::Task& task, bool has_parts, Ability ability) {
    const bool is_a_sum =
        task.total == task::Total::sum || task.total == task::Total::sum_of_shares;
    Batches all;
    // These are the tests of each subtask, and those of the subtasks that it needs.
    std::vector<Tests> reach(task.subtasks.size() + 1);
    for (std::size_t number = 0; number < reach.size(); ++number) {
        if (number > 0) {
            for (const std::size_t needed : task.subtasks[number - 1].needs)
                add_new(reach[number], reach[needed]);
            Batches own = of_subtask(task, number, has_parts, ability);
            if (task.total == task::Total::lowest && own.size() > 1)
                cannot_express(phrases::total_rule);
            add_gates(own, reach[number]);
            std::ranges::move(own, std::back_inserter(all));
        }
        for (const task::Test& test : task.tests_of(number)) reach[number].push_back(&test);
    }
    for (Batch& batch : all) {
        if (task.total == task::Total::sum_of_shares && has_parts)
            add_new(batch.tests, std::exchange(batch.gates, {}));
    }
    if (is_a_sum) return all;
    if (task.total == task::Total::all_or_nothing) {
        if (has_parts) cannot_express(phrases::total_rule);
        std::erase_if(all, [](const Batch& batch) { return batch.points == 0; });
        for (Batch& batch : all) batch.points = task.max_points();
    }
    if (all.empty()) cannot_express(phrases::total_rule);
    return {lowest_of(all, has_parts)};
}

}  // namespace

Tests tests_in(const std::vector<task::Test>& tests) {
    Tests places;
    places.reserve(tests.size());
    for (const task::Test& test : tests) places.push_back(&test);
    return places;
}

bool gives_parts(const task::Task& task) {
    using Protocol = task::Checker::Protocol;
    static const text::Regex sign(R"((?i)quitp|point|partial|score|\b7\b)");
    std::set<std::string> read;
    return std::ranges::any_of(task.all_tests(), [&](const task::Test* test) {
        const task::Checker* const checker = ruling_program(*test->comparison);
        if (checker == nullptr) {
            return std::holds_alternative<task::LineWeights>(*test->comparison) ||
                   std::holds_alternative<task::LineCount>(*test->comparison) ||
                   std::holds_alternative<task::BuiltInChecker>(*test->comparison);
        }
        const Protocol protocol = checker->protocol;
        if (protocol == Protocol::cms || protocol == Protocol::dmoj_peg ||
            protocol == Protocol::dmoj_module)
            return true;
        if (protocol == Protocol::dmoj_default || !checker->range) return false;
        return checker->range->is_required ||
               std::ranges::any_of(checker->program.paths, [&](const std::string& path) {
                   return read.insert(path).second && sign.is_in(task.folder.text(path));
               });
    });
}

std::vector<Batch> batches_of(const task::Task& task, Ability ability) {
    const bool has_parts = gives_parts(task);
    if (has_parts && ability != Ability::multiplying &&
        task.subtasks[0].scoring == task::Scoring::product)
        cannot_express(phrases::product_rule);
    const bool is_a_tree =
        task.total == task::Total::by_groups || task.total == task::Total::passed_by_groups;
    Batches batches;
    batches.reserve(task.samples.size());
    for (const task::Test& sample : task.samples) batches.push_back({0, {&sample}});
    std::ranges::move(
        is_a_tree ? Flattener{task, has_parts}.batches() : of_subtasks(task, has_parts, ability),
        std::back_inserter(batches));
    if (std::abs(points_in(batches) - task.max_points()) > 1e-4)
        cannot_express(phrases::other_total, points_message(task.max_points()),
                       points_message(points_in(batches)));
    return batches;
}

}  // namespace trojka::formats
