// A Kattis package's tree of test groups, with the settings of each.
#pragma once

#include "trojka/formats/reader.hpp"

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
    [[nodiscard]] task::Grading grading() const;

    /// Gives the tree as the task keeps it.
    [[nodiscard]] task::Group group() const;

    /// Gives the score of a perfect submission. `has_own_scores` says whether the checker gives
    /// scores.
    [[nodiscard]] double best_score(bool has_own_scores) const;
};

// The next functions refuse what a package may say and trojka would not obey. The keys are those of
// problemtools' metadata.py and config/testdata.yaml, and of the format's version 2025-09.

void refuse_other_kattis_rules(const files::Tree& folder, const Yaml& problem, bool is_legacy);

/// Whether any group has a key of the legacy format's graders.
bool has_grader_keys(const KattisGroup& group);

/// Looks at the settings of a group and of all that it holds. `scored` has the groups that may say
/// how they are scored in the way of version 2025-09.
void refuse_other_group_keys(const KattisGroup& group,
                             const std::vector<const KattisGroup*>& scored);

/// Gives the package a grader if it has include/, or allows only some languages.
void read_kattis_include(Package& package, const Yaml& problem);

/// Adds the submissions of a legacy package, each of which declares its whole verdict.
void add_legacy_submissions(Package& package);

/// Adds the submissions of a newer package, which declare what their single tests may get.
void add_submissions(Package& package);

/// Gives our languages by Kattis's codes for them.
std::map<std::string, const languages::Toolchain*> kattis_languages();

}  // namespace trojka::formats
