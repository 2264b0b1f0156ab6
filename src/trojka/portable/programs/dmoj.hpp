// DMOJ's bridged checker of type coci, the only type that takes a fraction of the points.
#pragma once

#include <string>

#include "trojka/portable/programs/checker.hpp"

namespace trojka::portable {

inline int run_dmoj_checker(const Checker& checker) {
    checker.require_arguments(3, "INPUT OUTPUT ANSWER [RULE]");
    const auto& paths = checker.arguments;
    const Verdict verdict = checker.judge({paths[0], paths[1], paths[2]}, 3);
    // DMOJ's site keeps only 50 characters of the reason.
    if (!checker.quiet) put(stdout, verdict.reason.brief(checker.language));
    if (verdict.outcome != Outcome::partial) return verdict.outcome == Outcome::accepted ? 0 : 1;
    put(stderr, "\npartial " + std::to_string(verdict.score.numerator()) + "/" +
                    std::to_string(verdict.score.denominator()) + "\n");
    return 7;
}

}  // namespace trojka::portable
