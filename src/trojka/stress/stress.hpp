// Finds an input on which a program fails, and makes it as small as time allows.
//
// The search goes from tiny inputs up to the statement's limit, in rounds. The task then shrinks
// the first failure by its own structure. That can end in a local minimum, so fresh inputs of each
// smaller size are tried as well. Every input is strictly valid and every output goes to the
// checker, so a right program is never accused.
//
// Any other task has its own tests to search, and new inputs from its `generate` lines that have a
// seed. A failing one is shrunk if the task has a validator and a solver, since nothing else can
// tell a valid input and its answer.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>

#include "trojka/judge/test_runner.hpp"

namespace trojka::stress {

struct Settings {
    judge::Settings judge{};
    /// The search gets at most three quarters of this time, so that some is left for shrinking.
    double seconds = 20;
    std::uint64_t seed = 1;
    /// Whether the scored tests of a task that is not built in are left out.
    bool only_samples = false;
};

struct Report {
    std::size_t runs = 0;
    std::size_t largest_size = 0;
    std::optional<judge::TestRun> failing{};
    /// Whether time ran out while there were still smaller inputs to try.
    bool cut_short = false;
    /// The failing input as a test, with its answer and its checker.
    task::Test test{};
    /// For a task that is not built in, the test that the input comes from, and its size in bytes.
    /// The name is empty for a new input from the generator.
    std::string origin{};
    std::size_t origin_bytes = 0;
};

/// Calls come from any thread, one at a time.
using Progress = std::function<void(const Report&)>;

/// The program must have compiled. One seed finds one input, unless time or chance steers the
/// program.
Report stress(const judge::RunnableTask& task, const languages::Program& program,
              const Settings& settings, const Progress& progress = {});

/// Does what `stress` does for a task that is not built in.
Report stress_on_own_tests(const judge::TestRunner& runner, const Settings& settings,
                           const Progress& progress);

/// Runs the program on the one input in a file, or in standard input for "-". Throws InputError
/// unless the input is valid, however it is spaced.
Report replay(const judge::TestRunner& runner, const std::string& path);

}  // namespace trojka::stress
