#pragma once

#include "trojka/formats/kattis/group.hpp"

namespace trojka::formats {

/// Makes the tests of a Kattis package, each with its own checker and validators.
class KattisTests {
public:
    KattisTests(Package& package, Yaml problem, bool is_legacy);

    /// Reads data/, and leaves out any folder that has no tests.
    [[nodiscard]] KattisGroup read_tree() const;

    /// Gives the range of the scores that the checker may give to a test of a group, if any.
    using Ranges = std::function<std::optional<task::ScoreRange>(const KattisGroup& parent)>;
    /// Gives all tests below the group, and notes in the tree that they form this subtask.
    std::vector<task::Test> tests_of(KattisGroup& group, std::size_t subtask,
                                     const Ranges& ranges) const;

private:
    void read_children(KattisGroup& group, std::vector<std::string>& files) const;
    [[nodiscard]] task::Test test_of(const KattisGroup& test,
                                     const std::optional<task::ScoreRange>& range) const;

    Package& package_;
    Yaml problem_;
    bool is_interactive_ = false;
    std::optional<task::Program> checker_;
    /// Each validator has the name by which a group can give it arguments.
    std::vector<std::pair<std::string, task::Program>> validators_;
};

}  // namespace trojka::formats
