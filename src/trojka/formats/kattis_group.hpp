// A Kattis package's tree of test groups, and how the legacy format scores it.
#pragma once

#include "trojka/formats/package.hpp"

namespace trojka::formats {

/// A folder of data/, or one test if it has no children.
struct KattisGroup {
    /// The path below data/, with no extension.
    std::string path;
    /// The settings of the folders above, and then its own.
    std::vector<Yaml> levels{};
    std::vector<KattisGroup> children{};
    /// The place of a test's mark: its subtask, and its index there.
    std::size_t subtask = 0;
    std::size_t index = 0;
    /// The oldest packages have settings under "grading" in problem.yaml, which overrule a group's.
    Yaml overruling{};

    [[nodiscard]] bool is_test() const { return children.empty(); }
    /// Gives a setting, which may be inherited.
    Yaml operator[](const std::string& key) const;
    /// Gives the last of the grader's flags that is one of these, or else the first of these.
    [[nodiscard]] std::string flag_among(const std::vector<std::string>& flags) const;
    [[nodiscard]] bool stops_at_a_failure() const;
    /// Gives the top of the range of scores, which may be infinite.
    [[nodiscard]] double top_score() const;
};

struct Grade {
    /// One of AC, WA, TLE, RTE and OLE.
    std::string verdict;
    double score = 0;
};

/// Kattis counts a lack of memory as a crash. A test that was skipped has no verdict.
std::string kattis_verdict(task::TestOutcome outcome);

struct Graders {
    std::optional<Tool> custom;
    /// In a task that is only passed or failed, a grader is told that every score is 0.
    bool has_scores = true;
};

Grade custom_grade(const Tool& grader, const std::vector<std::string>& flags,
                   const std::vector<Grade>& grades);

/// Grades a group, and notes the grade of each group in it that was reached, by its path.
Grade grade(const KattisGroup& group, const task::Marks& marks, const Graders& graders,
            std::map<std::string, Grade>& grades);

/// Gives the score of a perfect submission. `has_own_scores` says whether the checker gives scores.
double best_score(const KattisGroup& group, bool has_own_scores);

}  // namespace trojka::formats
