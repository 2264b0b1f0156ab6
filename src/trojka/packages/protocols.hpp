// The ways in which judges call a checker or a validator, and read its answer.
#pragma once

#include "trojka/packages/tool.hpp"

namespace trojka::packages {

/// Runs a checker with the files "input", "output" and "answer" in its folder.
sandbox::Run run_checker(const Tool& checker, std::vector<std::string> arguments,
                         const std::string& input, const std::string& output,
                         const std::string& answer);

/// Makes the ruling on an output that earns this share of the test. Throws TaskFault unless the
/// share is from 0 to 1.
task::Ruling ruling_of(double share, const std::string& reason);

/// Makes the ruling on an output that passes, and earns these points of a test's worth.
task::Ruling passed_with(double points, double worth, const std::string& reason);

task::Checker cms_checker(const Tool& checker);

/// A checker's "points X" earns the test if X is `full_points`.
task::Checker testlib_checker(const Tool& checker, double full_points);

/// How much score.txt may give. A test that gets `worth` is right, and more than `most` is a fault.
struct ScoreRange {
    double worth = 1;
    double most = 1;
};
/// Without a range, any score is a fault.
task::Checker kattis_checker(const Tool& checker, const std::vector<std::string>& flags,
                             std::optional<ScoreRange> range);

/// An input is valid if the program exits with one of these codes.
task::Validator exit_code_validator(const Tool& validator, const std::vector<std::string>& flags,
                                    const std::vector<int>& valid);

}  // namespace trojka::packages
