#include "trojka/task/scoring.hpp"

#include <algorithm>
#include <cmath>

#include "trojka/text/format.hpp"

namespace trojka::task {
namespace {

double points_of(const Subtask& subtask, Scoring scoring, const std::vector<Test>& tests,
                 const std::vector<Mark>& marks) {
    const bool is_shared = scoring == Scoring::each_test;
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
    return scoring == Scoring::product ? product : lowest;
}

}  // namespace

Points points_by_subtask(const Facts& facts, const Suite& suite, const Marks& marks) {
    Points points;
    std::vector<bool> passed{std::ranges::all_of(marks[0], &Mark::passed)};
    for (const Subtask& subtask : facts.subtasks) {
        const std::size_t number = passed.size();
        const bool counts =
            std::ranges::all_of(subtask.needs, [&](std::size_t needed) { return passed[needed]; });
        points.subtasks.push_back(counts ? points_of(subtask, facts.scoring_of(subtask),
                                                     suite.group(number), marks[number])
                                         : 0);
        points.total += points.subtasks.back();
        passed.push_back(counts && std::ranges::all_of(marks[number], &Mark::passed));
    }
    return points;
}

double rounded(double points) { return std::round(points * 1e6) / 1e6; }

std::string points_text(double points) {
    // The shortest form of 100000 would have an exponent.
    const double shown = std::round(points * 100) / 100;
    return shown == std::floor(shown) ? std::to_string(std::llround(shown)) : text::decimal(shown);
}

}  // namespace trojka::task
