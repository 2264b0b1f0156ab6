// CMS's checker. It exits with 0 whatever the verdict, and takes the answer before the output.
#pragma once

#include "trojka/portable/programs/checker.hpp"

namespace trojka::portable {

inline int run_cms_checker(const Checker& checker) {
    checker.require_arguments(3, "INPUT ANSWER OUTPUT");
    const auto& paths = checker.arguments;
    const Verdict verdict = checker.judge({paths[0], paths[2], paths[1]});
    put(stdout, decimal_text(verdict.score) + "\n");
    const char* stock = verdict.outcome == Outcome::wrong ? "translate:wrong" : "translate:partial";
    if (verdict.outcome == Outcome::accepted) stock = "translate:success";
    const std::string reason = checker.reason(verdict);
    put(stderr, (reason.empty() ? stock : reason) + "\n");
    return 0;
}

}  // namespace trojka::portable
