// Kattis's output validator. Its score is absolute, so the test's points come as a flag.
#pragma once

#include <string>

#include "trojka/portable/programs/checker.hpp"

namespace trojka::portable {

inline int run_kattis_checker(const Checker& checker) {
    checker.require_arguments(3, "INPUT ANSWER FEEDBACK_FOLDER [POINTS] < OUTPUT");
    const auto& arguments = checker.arguments;
    const Score points(arguments.size() > 3 ? std::stoi(arguments[3]) : 1, 1);
    const Verdict verdict = checker.judge(arguments[0], stdin, arguments[1]);
    const auto report = [&](const char* name, const std::string& line) {
        put(open_file(arguments[2] + "/" + name, "wb").get(), line + "\n");
    };
    report("judgemessage.txt", checker.reason(verdict));
    // Kattis reports a judge error if a rejected output also has a score.
    if (verdict.outcome == Outcome::wrong) return 43;
    report("score.txt", decimal_text(verdict.score * points));
    return 42;
}

}  // namespace trojka::portable
