// What a task's statement says about its name, its limits and its points.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "trojka/portable/message.hpp"

namespace trojka::task {

/// Python and Java get this many times a task's time limit.
inline constexpr unsigned slow_language_factor = 3;

struct Subtask {
    int points = 0;
    Message constraint{};
};

enum class Scoring {
    /// A subtask earns its points times the score of its lowest test.
    lowest_test,
    /// The tests of a subtask share its points equally.
    each_test
};

struct Facts {
    /// The name that commands and students' files use, in lower-case ASCII.
    std::string name;
    /// Other spellings of the name. Their ASCII letters are in lower case.
    std::vector<std::string> other_names{};
    std::string title;
    /// The contest that set the task, as an exported package names it.
    std::string source{};
    /// A sentence that credits the task's authors in a report. It may be empty.
    Message credit{};
    std::vector<Subtask> subtasks;
    Scoring scoring = Scoring::lowest_test;
    double seconds = 0;
    std::uint64_t memory_mib = 0;
    std::uint64_t output_mib = 16;
};

}  // namespace trojka::task
