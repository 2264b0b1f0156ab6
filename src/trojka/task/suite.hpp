// A task's tests.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "trojka/portable/verdict.hpp"

namespace trojka::task {

/// A text that is read or generated only when it is needed. Any thread may ask for it.
using Text = std::function<std::string()>;

/// A verdict, with the test's points if the checker gives points and not a share of them.
struct Ruling {
    Verdict verdict;
    std::optional<double> points{};
    /// Whether the checker wrote its reason for the judges alone.
    bool is_for_judges = false;
};

/// Scores an output, and may throw TaskFault.
using Checker =
    std::function<Ruling(const std::string& input, const std::string& output, const Text& answer)>;

/// Gives the reason why an input is not allowed, or nothing if it is.
using Validator = std::function<std::optional<std::string>(const std::string& input)>;

struct Test {
    std::string name;
    Text input;
    /// One right output for the input.
    Text answer;
    /// The input's size as the task's generator counts it. Without a generator it is in bytes, or 0
    /// if that is not known.
    std::size_t size = 0;

    // A test from a package can differ from the others in each of these.

    /// What the test is worth, if its subtask does not decide that.
    std::optional<double> points{};
    Checker check{};
    Validator validate{};
    /// Tests with the same identity are run only once. An empty one is like no other.
    std::string identity{};
    /// Whether the checker also scores what a program printed before it crashed or was stopped.
    bool scores_failed_runs = false;
};

struct Suite {
    std::vector<Test> samples;
    /// The tests of each subtask, in the order of Facts::subtasks. No list is empty.
    std::vector<std::vector<Test>> subtasks;

    /// Gives the samples for 0, and otherwise the tests of the subtask with this number.
    [[nodiscard]] const std::vector<Test>& group(std::size_t number) const {
        return number == 0 ? samples : subtasks[number - 1];
    }
};

}  // namespace trojka::task
