// Makes a checker's rules those of an interactor. The enclosed program talks on its standard
// streams, and its verdict is then given as this judge takes a checker's.
#pragma once

#include <csignal>
#include <string>
#include <string_view>

#include "trojka/portable/programs/own_checker.hpp"

namespace trojka::portable {

/// Opens CMS's two FIFOs in the order that the student's sandbox does. Gives a checker's arguments.
inline std::vector<std::string> join_fifos(const Checker& checker) {
    checker.require_arguments(2, "FROM_STUDENT TO_STUDENT");
    Enclosure& run = enclosure();
    if (run.stage == Enclosure::Stage::waiting) {
        run.to_student = open(checker.arguments[1].c_str(), O_WRONLY);
        OwnChecker::require(dup2(open(checker.arguments[0].c_str(), O_RDONLY), 0) == 0);
    }
    const std::string test = text_of("input.txt");
    const std::size_t start = test.find('\n') + 1;
    const std::size_t size = std::stoul(test.substr(answer_mark.size(), start));
    return {run.copy_of(test.substr(start + size)), run.copy_of(test.substr(start, size)),
            "/dev/null"};
}

template <class RunChecker>
int interact(std::string_view judge, RunChecker run_checker, Checker checker) {
    // Kattis keeps the pipes open, so its interactors do not expect a write to end them.
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    enclosure().to_student = 1;
    if (judge == "cms") checker.arguments = join_fifos(checker);
    // DMOJ takes an interactor's reason from its standard error.
    if (judge == "dmoj" && enclosure().stage == Enclosure::Stage::ended) stdout = stderr;
    return run_checker(checker);
}

}  // namespace trojka::portable
