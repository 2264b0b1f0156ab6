// A task's scoring in the one form that every judge has: a sum of batches, each of which earns its
// points times the share of its lowest test.
#pragma once

#include <vector>

#include "trojka/task/task.hpp"

namespace trojka::formats {

using Tests = std::vector<const task::Test*>;

struct Batch {
    double points = 0;
    Tests tests{};
    /// The batch earns nothing unless these other tests pass, wholly or in part.
    Tests gates{};
    /// The subtask that it comes from, or 0 for the samples.
    std::size_t subtask = 0;
};

/// Whether an output may earn a part of a test. A checker whose source shows no sign of a score is
/// taken to give none, and is exported so that a score would be a fault.
bool gives_parts(const task::Task& task);

/// What a judge can do with a batch, besides taking its lowest share.
enum class Ability {
    none,
    /// It multiplies the shares, if the task's subtasks do.
    multiplying,
    /// It takes the lowest points, where the tests state points of their own.
    uneven_tests
};

/// The samples come first. Throws UsageError, naming a rule that batches cannot express.
std::vector<Batch> batches_of(const task::Task& task, Ability ability = Ability::none);

Tests tests_in(const std::vector<task::Test>& tests);

}  // namespace trojka::formats
