// The ways in which judges call a checker or a validator, and read its answer.
#pragma once

#include "trojka/formats/tool.hpp"

namespace trojka::formats {

/// Runs a checker with the files "input", "output" and "answer" in its folder.
sandbox::Run run_checker(const Tool& checker, std::vector<std::string> arguments,
                         const std::string& input, const std::string& output,
                         const std::string& answer);

/// Makes the ruling on an output that earns this share of the test. Throws TaskFault unless the
/// share is from 0 to 1.
task::Ruling ruling_of(double share, const std::string& reason);

/// Makes the ruling on an output that passes, and earns this much of a test's worth.
task::Ruling passed_with(double points, double worth, const std::string& reason);

task::Checker cms_checker(const Tool& checker);

/// The scores that a checker may give to a test.
struct ScoreRange {
    /// A test that gets this score is right.
    double worth = 1;
    /// A higher score is a fault.
    double most = 1;
    /// Whether a score only tells the test's share, and is no number of points.
    bool is_share = false;
    /// Whether accepting an output with no score is a fault.
    bool is_required = false;
    /// Puts a score on the scale of `worth`, if it is on another.
    std::function<double(double)> rescaled{};
};

/// Without a range, any score is a fault in these two protocols.
task::Checker testlib_checker(const Tool& checker, const std::vector<std::string>& flags,
                              const std::optional<ScoreRange>& range);
task::Checker kattis_checker(const Tool& checker, const std::vector<std::string>& flags,
                             const std::optional<ScoreRange>& range);

/// An input is valid if the program exits with one of these codes.
task::Validator exit_code_validator(const Tool& validator, const std::vector<std::string>& flags,
                                    const std::vector<int>& valid);

}  // namespace trojka::formats
