// DOMjudge's output validator. DOMjudge only passes or fails a test, so a partial result fails.
#pragma once

#include "trojka/portable/programs/checker.hpp"

namespace trojka::portable {

inline int run_domjudge_checker(const Checker& checker) {
    checker.require_arguments(3, "INPUT ANSWER FEEDBACK_FOLDER < OUTPUT");
    const auto& paths = checker.arguments;
    const Verdict verdict = checker.judge({paths[0], "", paths[1]});
    put(open_file(paths[2] + "/judgemessage.txt", "wb").get(), checker.reason(verdict) + "\n");
    return verdict.outcome == Outcome::accepted ? 42 : 43;
}

}  // namespace trojka::portable
