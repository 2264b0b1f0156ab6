// Puts a program to the suite, to `stress`, and to a longer search for an input that it fails.
#pragma once

#include <optional>

#include "trojka/stress/stress.hpp"

namespace trojka::testing {

class Trial {
public:
    explicit Trial(const judge::RunnableTask& task);

    /// Names the smallest test of the suite on which the program loses marks.
    [[nodiscard]] std::optional<std::string> failed_test(const languages::Program& program) const;

    /// Whether `stress` finds a failure. By default it has its usual seed and time, and one job.
    [[nodiscard]] bool stress_finds(const languages::Program& program,
                                    const stress::Settings& settings = {}) const;

    /// Tries random inputs of every shape and size. From the one on which the mutant's output
    /// differs most from its parent's, it then climbs by small edits towards a greater difference.
    [[nodiscard]] std::optional<std::string> failing_input(const languages::Program& mutant,
                                                           const languages::Program& parent,
                                                           std::uint64_t seed,
                                                           std::size_t tries) const;

private:
    const judge::RunnableTask& task_;
    std::vector<task::Test> tests_;
};

}  // namespace trojka::testing
