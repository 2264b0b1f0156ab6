// A task's tests, as text.
#pragma once

#include <deque>
#include <mutex>
#include <string>
#include <vector>

#include "trojka/task/task.hpp"

namespace trojka::task {

/// A sample, or a generated test whose input is made when first needed. Safe to share among
/// threads.
class Test {
public:
    Test(std::string name, std::string_view input, std::string_view answer);
    Test(const Task& task, std::string name, GeneratorCall call);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::string& input() const;

    /// A right output: the statement's own for a sample.
    [[nodiscard]] std::string answer() const;

private:
    const Task* task_ = nullptr;
    std::string name_;
    GeneratorCall call_;
    std::string_view answer_;
    mutable std::once_flag generated_;
    mutable std::string input_;
};

struct Suite {
    explicit Suite(const Task& of_task);

    const Task& task;
    std::deque<Test> samples;
    std::vector<std::deque<Test>> subtasks;
};

}  // namespace trojka::task
