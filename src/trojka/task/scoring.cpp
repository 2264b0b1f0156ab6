#include "trojka/task/scoring.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "trojka/task/phrases.hpp"
#include "trojka/text/format.hpp"

namespace trojka::task {
namespace {

double subtask_points(const Subtask& subtask, const std::vector<Mark>& marks) {
    const std::vector<Test>& tests = subtask.tests;
    const bool is_shared = subtask.scoring == Scoring::each_test;
    const double usual_worth = subtask.points / (is_shared ? static_cast<double>(tests.size()) : 1);
    double sum = 0;
    double lowest = subtask.points;
    double product = subtask.points;
    for (std::size_t index = 0; index < tests.size(); ++index) {
        const Mark& mark = marks[index];
        // A judge skips the tests after a failure, and they then count as zeros.
        if (!is_shared && !mark.passed() && index + 1 < tests.size()) return 0;
        const double earned =
            mark.points.value_or(mark.score.value() * tests[index].points.value_or(usual_worth));
        sum += earned;
        lowest = std::min(lowest, earned);
        product *= mark.score.value();
    }
    if (is_shared) return sum;
    return subtask.scoring == Scoring::product ? product : lowest;
}

std::vector<double> by_subtask(const Task& task, const Marks& marks) {
    std::vector<double> points;
    std::vector<bool> passed{std::ranges::all_of(marks[0], &Mark::passed)};
    for (const Subtask& subtask : task.subtasks) {
        const std::vector<Mark>& own = marks[passed.size()];
        const bool counts =
            std::ranges::all_of(subtask.needs, [&](std::size_t needed) { return passed[needed]; });
        points.push_back(counts ? subtask_points(subtask, own) : 0);
        passed.push_back(counts && std::ranges::all_of(own, &Mark::passed));
    }
    return points;
}

std::vector<double> by_shares(const Task& task, const Marks& marks) {
    std::vector<double> points;
    std::vector<double> lowest_shares{1};
    for (const Subtask& subtask : task.subtasks) {
        double cap = 1;
        for (const std::size_t needed : subtask.needs) cap = std::min(cap, lowest_shares[needed]);
        double lowest = cap;
        double sum = 0;
        for (auto test = subtask.tests.begin(); const Mark& mark : marks[lowest_shares.size()]) {
            const double share = std::min(cap, mark.score.value());
            const double worth = (test++)->points.value_or(0);
            lowest = std::min(lowest, share);
            sum += cap == 1 && mark.points ? *mark.points : share * worth;
        }
        lowest_shares.push_back(lowest);
        points.push_back(subtask.scoring == Scoring::each_test ? sum : lowest * subtask.points);
    }
    return points;
}

bool has_flag(const Grading& grading, const std::string& flag) {
    return std::ranges::count(grading.flags, flag) > 0;
}

Grade default_grade(const Group& group, std::vector<Grade> grades) {
    if (has_flag(group.grading, "ignore_sample") && group.path.empty()) grades = {grades.back()};
    std::vector<double> scores;
    std::ranges::transform(grades, std::back_inserter(scores), &Grade::score);
    // Kattis's grader prints six decimals, and printing settles a tie otherwise than round does.
    Grade result{"AC",
                 std::stod(std::to_string(aggregate(group.grading, group.path.empty(), scores)))};
    const std::string rule =
        group.grading.flag_among({"worst_error", "no_errors", "first_error", "always_accept"});
    const auto accepted =
        std::erase_if(grades, [](const Grade& one) { return one.verdict == "AC"; });
    if (grades.empty() || rule == "always_accept" ||
        (accepted > 0 && has_flag(group.grading, "accept_if_any_accepted")))
        return result;
    const auto severity = [](const Grade& one) {
        return std::string_view("RTE MLE TLE OLE WA").find(one.verdict);
    };
    result.verdict =
        (rule == "first_error" ? grades[0] : std::ranges::min(grades, {}, severity)).verdict;
    return result;
}

/// Grades a tree of groups from its leaves up, as problemtools does.
struct TreeGrader {
    Grade grade(const Group& group) {
        const Grading& grading = group.grading;
        if (group.children.empty()) {
            const Mark& mark = marks[group.subtask][group.index];
            return {
                kattis_verdict(mark.outcome),
                mark.points.value_or(mark.passed() ? grading.accept_score : grading.reject_score)};
        }
        std::vector<Grade> parts;
        for (const Group& child : group.children) {
            parts.push_back(grade(child));
            if (!has_scores) parts.back().score = 0;
            if (parts.back().verdict != "AC" && grading.stops_at_a_failure) break;
        }
        const Grade result =
            grading.uses_the_scorer ? scorer(grading.flags, parts) : default_grade(group, parts);
        if (has_scores && result.verdict == "AC" && result.score > grading.top_score + 1e-6)
            throw TaskFault(Role::scorer, Message(phrases::past_its_range, group.path,
                                                  text::number(text::decimal(result.score))));
        return grades[group.path] = result;
    }

    const Marks& marks;
    const Scorer& scorer;
    /// In a task that is only passed or failed, a scorer is told that every score is 0.
    bool has_scores;
    std::map<std::string, Grade> grades{};
};

Points by_groups(const Task& task, const Marks& marks, const Scorer& scorer) {
    TreeGrader grader{marks, scorer, task.total == Total::by_groups};
    const Grade whole = grader.grade(*task.groups);
    Points points;
    // A submission that is rejected as a whole has no score.
    if (whole.verdict == "AC") points.total = grader.has_scores ? whole.score : task.max_points();
    for (const std::string& path : subtask_paths(task))
        points.subtasks.push_back(grader.grades[path].score);
    if (!grader.has_scores) points.subtasks = {points.total};
    points.grades = std::move(grader.grades);
    return points;
}

}  // namespace

Points points_of(const Task& task, const Marks& marks, const Scorer& scorer) {
    if (task.total == Total::by_groups || task.total == Total::passed_by_groups)
        return by_groups(task, marks, scorer);
    Points points{task.total == Total::sum_of_shares ? by_shares(task, marks)
                                                     : by_subtask(task, marks)};
    points.total = std::accumulate(points.subtasks.begin(), points.subtasks.end(), 0.0);
    if (task.total == Total::lowest) points.total = std::ranges::min(points.subtasks);
    if (task.total == Total::all_or_nothing) {
        double all = 0;
        for (const Subtask& subtask : task.subtasks) all += subtask.points;
        points.total = rounded(points.total) >= rounded(all) ? task.max_points() : 0;
    }
    if (task.decimals) {
        const double scale = std::pow(10, *task.decimals);
        points.total = std::nearbyint(points.total * scale) / scale;
    }
    return points;
}

std::string Grading::flag_among(const std::vector<std::string>& choices) const {
    const auto last =
        std::find_first_of(flags.rbegin(), flags.rend(), choices.begin(), choices.end());
    return last == flags.rend() ? choices[0] : *last;
}

std::string kattis_verdict(TestOutcome outcome) {
    constexpr std::array verdicts{"AC", "AC", "WA", "TLE", "RTE", "OLE", "RTE", ""};
    return verdicts.at(static_cast<std::size_t>(outcome));
}

double aggregate(const Grading& grading, bool is_root, std::vector<double> scores) {
    if (is_root && has_flag(grading, "ignore_sample")) scores = {scores.back()};
    const std::string rule = grading.flag_among({"sum", "avg", "min", "max"});
    if (rule == "min") return std::ranges::min(scores);
    if (rule == "max") return std::ranges::max(scores);
    return std::accumulate(scores.begin(), scores.end(), 0.0) /
           (rule == "avg" ? static_cast<double>(scores.size()) : 1);
}

std::vector<std::string> subtask_paths(const Task& task) {
    if (task.total != Total::by_groups) return {};
    const Group& secret = task.groups->children.back();
    std::vector<std::string> paths;
    for (const Group& group : secret.children) {
        if (group.children.empty()) return {secret.path};
        paths.push_back(group.path);
    }
    return paths;
}

double rounded(double points) { return std::round(points * 1e6) / 1e6; }

std::string points_text(double points) {
    // The shortest form of 100000 would have an exponent.
    const double shown = std::round(points * 100) / 100;
    return shown == std::floor(shown) ? std::to_string(std::llround(shown)) : text::decimal(shown);
}

}  // namespace trojka::task
