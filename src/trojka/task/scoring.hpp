// Adds up what a program's tests earned, by the rules of the task's own judge.
#pragma once

#include <functional>
#include <map>

#include "trojka/task/marks.hpp"
#include "trojka/task/task.hpp"

namespace trojka::task {

/// A verdict of Kattis's, which is AC, WA, TLE, RTE or OLE, with a score.
struct Grade {
    std::string verdict;
    double score = 0;
};

/// Runs the task's scorer with these flags.
using Scorer =
    std::function<Grade(const std::vector<std::string>& flags, const std::vector<Grade>& children)>;

struct Points {
    std::vector<double> subtasks{};
    double total = 0;
    /// The grade of each group that was reached, by its path, if the tree of groups gives the
    /// total.
    std::map<std::string, Grade> grades{};
};

/// Throws TaskFault if the scorer fails, or if a group scores more than it may.
Points points_of(const Task& task, const Marks& marks, const Scorer& scorer = {});

/// Kattis counts a lack of memory as a crash. A test that was skipped has no verdict.
std::string kattis_verdict(TestOutcome outcome);

/// Makes a group's score from those of its children, as Kattis's own grader does.
double aggregate(const Grading& grading, bool is_root, std::vector<double> scores);

/// Gives the path in the tree of groups of each subtask, if that tree gives the points.
std::vector<std::string> subtask_paths(const Task& task);

}  // namespace trojka::task
