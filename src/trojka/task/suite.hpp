// A task's tests.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace trojka::task {

/// A text that is read or generated only when it is needed. Any thread may ask for it.
using Text = std::function<std::string()>;

struct Test {
    std::string name;
    Text input;
    /// One right output for the input.
    Text answer;
    /// The input's size as the task's generator counts it, or 0 if the task has no generator.
    std::size_t size = 0;
};

struct Suite {
    std::vector<Test> samples;
    /// The tests of each subtask, in the order of Facts::subtasks. No list is empty.
    std::vector<std::vector<Test>> subtasks;
};

}  // namespace trojka::task
