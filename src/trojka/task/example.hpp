// The solutions that come with a task, and what the task declares of each.
#pragma once

#include <initializer_list>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "trojka/task/marks.hpp"

namespace trojka::task {

using Outcomes = std::set<TestOutcome>;

/// Gives every outcome but these.
Outcomes all_outcomes_but(std::initializer_list<TestOutcome> excepted);

/// Declares the points of each subtask.
struct DeclaredPoints {
    std::vector<double> subtasks;
};

struct DeclaredTotal {
    double points;
};

/// Declares the outcomes of single tests.
struct DeclaredOutcomes {
    /// The tests that have points are numbered from 1, through all subtasks.
    struct Range {
        std::size_t first;
        std::size_t last;
        Outcomes permitted;
    };

    /// These are permitted for a test that is in none of the ranges.
    Outcomes permitted;
    std::vector<Range> ranges{};
    /// Whether some test must be other than accepted.
    bool must_fail = false;
    bool may_not_compile = false;
    bool may_break_the_checker = false;
    /// The points of a task with just one test.
    std::optional<double> points{};
};

/// Declares the verdicts of the tests whose paths in the tree of groups match a pattern.
struct Requirement {
    std::string tests = "*";
    /// All those tests have a permitted verdict, and one has a required verdict. An empty list asks
    /// nothing.
    std::vector<std::string> permitted{};
    std::vector<std::string> required{};
    /// The least and the most points, of their subtask if they share one and else of the task.
    std::vector<double> points{};
};

/// Declares the verdicts that the tree of groups gives.
struct DeclaredGrades {
    std::string verdict;
    bool has_full_marks;
    /// The verdicts of the first subtasks.
    std::vector<std::string> subtasks;
};

using Declaration = std::variant<DeclaredPoints, DeclaredTotal, DeclaredOutcomes,
                                 std::vector<Requirement>, DeclaredGrades>;

struct Example {
    /// The path in the task's folder, whose extension tells the language.
    std::string path;
    /// Whether it is one source in a language that trojka has.
    bool can_run = false;
    /// The declaration in the task's own words, such as "wrong_answer".
    std::string declared{};
    std::optional<Declaration> declaration{};
    /// Whether it declares full marks, so that its outputs can serve as answers.
    bool is_right = false;
    /// These limits replace the task's, if they are given.
    std::optional<double> seconds{};
    std::optional<std::uint64_t> memory_mib{};
};

/// Whether a pattern of Kattis's covers a path. It may offer choices, as in *.{c,cpp}, and it
/// covers all that lies in a folder that it names.
bool covers(const std::string& pattern, const std::string& path, int choices_left = 4);

}  // namespace trojka::task
