// Kattis's output validator. Its score is absolute, so the test's points come as a flag.
#pragma once

#include <sstream>
#include <string>

#include "trojka/portable/programs/checker.hpp"

namespace trojka::portable {

inline int run_kattis_checker(const Checker& checker) {
    checker.require_arguments(3, "INPUT ANSWER FEEDBACK_FOLDER [POINTS [RULE]] < OUTPUT");
    const auto& arguments = checker.arguments;
    const double points = arguments.size() > 3 ? std::stod(arguments[3]) : 1;
    const Verdict verdict = checker.judge({arguments[0], "", arguments[1]}, 4);
    const auto report = [&](const char* name, const std::string& line) {
        put(open_file(arguments[2] + "/" + name, "wb").get(), line + "\n");
    };
    report("judgemessage.txt", checker.reason(verdict));
    // Kattis reports a judge error if a rejected output also has a score.
    if (verdict.outcome == Outcome::wrong) return 43;
    std::ostringstream score;
    score.precision(15);
    score << verdict.score.value() * points;
    report("score.txt", score.str());
    return 42;
}

}  // namespace trojka::portable
