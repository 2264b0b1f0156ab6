// Makes a package's checker. Each different way in which its tests are checked is one rule of that
// checker, and a judge tells it the rule's number. An interactor is made in the same way.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "trojka/formats/batches.hpp"
#include "trojka/formats/programs.hpp"

namespace trojka::formats {

/// A test in one place of a package.
struct Placed {
    const task::Test* test;
    bool is_a_gate = false;
};

/// Gives the gates and then the tests.
std::vector<Placed> placed_in(const Batch& batch);

class Rules {
public:
    /// `judge` names a header in portable/programs.
    Rules(const Request& request, std::string judge);

    /// Rules are numbered from 0 as they are first asked for. Throws UsageError if the test's
    /// comparison cannot be carried over.
    std::size_t number_of(Placed placed);

    /// Gives the answer's file for a judge that passes the checker no arguments of a test's own.
    std::string marked_answer(Placed placed);

    /// Whether every test only compares words in just this way, which is the judge's own default.
    [[nodiscard]] bool are_usual(task::Words::Gaps gaps) const;

    [[nodiscard]] std::size_t count() const { return rules_.size(); }
    [[nodiscard]] OneFile checker(bool as_executable = false) const;

private:
    [[nodiscard]] bool limits_output(const task::Test& test) const;
    std::string rule_of(const task::Checker& checker);
    std::string rule_of(const task::Words& words);

    const Request& request_;
    std::string judge_;
    bool has_parts_;
    /// These are expressions in the checker's language.
    std::vector<std::string> rules_;
    std::map<std::string, std::size_t> numbers_;
    std::optional<task::Program> program_;
    std::optional<std::string> folds_;
    bool has_comparisons_ = false;
};

}  // namespace trojka::formats
