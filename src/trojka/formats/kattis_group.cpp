#include "trojka/formats/kattis_group.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "trojka/text/format.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

bool has_flag(const KattisGroup& group, const std::string& flag) {
    return group.flag_among({"", flag}) == flag;
}

/// Under ignore_sample only the last child counts.
double aggregate(const KattisGroup& group, std::vector<double> scores) {
    if (has_flag(group, "ignore_sample") && group.path.empty()) scores = {scores.back()};
    const std::string rule = group.flag_among({"sum", "avg", "min", "max"});
    if (rule == "min") return std::ranges::min(scores);
    if (rule == "max") return std::ranges::max(scores);
    return std::accumulate(scores.begin(), scores.end(), 0.0) /
           (rule == "avg" ? static_cast<double>(scores.size()) : 1);
}

Grade default_grade(const KattisGroup& group, std::vector<Grade> grades) {
    if (has_flag(group, "ignore_sample") && group.path.empty()) grades = {grades.back()};
    std::vector<double> scores;
    std::ranges::transform(grades, std::back_inserter(scores), &Grade::score);
    // Kattis's grader prints six decimals, and printing settles a tie otherwise than round does.
    Grade result{"AC", std::stod(std::to_string(aggregate(group, scores)))};
    const std::string rule =
        group.flag_among({"worst_error", "no_errors", "first_error", "always_accept"});
    const auto accepted =
        std::erase_if(grades, [](const Grade& one) { return one.verdict == "AC"; });
    if (grades.empty() || rule == "always_accept" ||
        (accepted > 0 && has_flag(group, "accept_if_any_accepted")))
        return result;
    const auto severity = [](const Grade& one) {
        return std::string_view("RTE MLE TLE OLE WA").find(one.verdict);
    };
    result.verdict =
        (rule == "first_error" ? grades[0] : std::ranges::min(grades, {}, severity)).verdict;
    return result;
}

}  // namespace

Grade custom_grade(const Tool& grader, const std::vector<std::string>& flags,
                   const std::vector<Grade>& grades) {
    std::string lines;
    for (const auto& [verdict, score] : grades)
        lines += verdict + " " + text::decimal(score) + "\n";
    const sandbox::Run run = grader.run({flags, lines});
    const std::vector<std::string> words = text::words_of(run.output);
    if (!run.usage.succeeded()) grader.fail(run);
    const std::optional<double> score =
        words.size() == 2 ? text::number_in(words[1]) : std::nullopt;
    if (!score || !text::is_among(words[0], "AC WA TLE RTE MLE OLE"))
        grader.fail(run, "it gave no verdict and score");
    return {words[0], *score};
}

Yaml KattisGroup::operator[](const std::string& key) const {
    Yaml value;
    for (const Yaml& level : levels) value = level[key].or_else(value);
    return key == "on_reject" ? value : overruling[key].or_else(value);
}

bool KattisGroup::stops_at_a_failure() const {
    const std::string oldest = overruling["on_reject"].choice("worst_error first_error grade");
    return oldest == "worst_error" ? (*this)["on_reject"].text("break") == "break"
                                   : oldest == "first_error";
}

std::string KattisGroup::flag_among(const std::vector<std::string>& flags) const {
    std::string found = flags[0];
    for (const std::string& flag : (*this)["grader_flags"].words()) {
        if (std::ranges::count(flags, flag) > 0) found = flag;
    }
    return found;
}

double KattisGroup::top_score() const {
    const std::vector<std::string> range = (*this)["range"].words();
    return range.empty() ? INFINITY : text::number_in(range.back()).value_or(INFINITY);
}

std::string kattis_verdict(task::TestOutcome outcome) {
    constexpr std::array verdicts{"AC", "AC", "WA", "TLE", "RTE", "OLE", "RTE", ""};
    return verdicts.at(static_cast<std::size_t>(outcome));
}

Grade grade(const KattisGroup& group, const task::Marks& marks, const Graders& graders,
            std::map<std::string, Grade>& grades) {
    if (group.is_test()) {
        const task::Mark& mark = marks[group.subtask][group.index];
        return {kattis_verdict(mark.outcome),
                mark.points.value_or(mark.passed() ? group["accept_score"].number(1)
                                                   : group["reject_score"].number())};
    }
    std::vector<Grade> parts;
    for (const KattisGroup& child : group.children) {
        parts.push_back(grade(child, marks, graders, grades));
        if (!graders.has_scores) parts.back().score = 0;
        if (parts.back().verdict != "AC" && group.stops_at_a_failure()) break;
    }
    const Grade result = group["grading"].text() == "custom" && graders.custom
                             ? custom_grade(*graders.custom, group["grader_flags"].words(), parts)
                             : default_grade(group, parts);
    if (graders.has_scores && result.verdict == "AC" && result.score > group.top_score() + 1e-6)
        throw task::TaskFault("data/" + group.path + " scored " + text::decimal(result.score) +
                                  ", which is past its range",
                              "grader");
    return grades[group.path] = result;
}

double best_score(const KattisGroup& group, bool has_own_scores) {
    if (group.is_test())
        return has_own_scores ? group.top_score() : group["accept_score"].number(1);
    if (group["grading"].text() == "custom") return group.top_score();
    std::vector<double> scores;
    scores.reserve(group.children.size());
    for (const KattisGroup& child : group.children)
        scores.push_back(best_score(child, has_own_scores));
    return std::min(aggregate(group, scores), group.top_score());
}

}  // namespace trojka::formats
