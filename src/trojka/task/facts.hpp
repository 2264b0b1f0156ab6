// What a task's statement says about its name, its limits and its points.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "trojka/portable/message.hpp"

namespace trojka::task {

/// Python and Java get this many times a task's time limit.
inline constexpr unsigned slow_language_factor = 3;

enum class Scoring {
    /// A subtask earns what its lowest test does, and each test is worth all of its points.
    lowest_test,
    /// A subtask adds up its tests, which share its points equally.
    each_test,
    /// A subtask earns its points times the product of its tests' scores.
    product
};

struct Subtask {
    double points = 0;
    Message constraint{};
    /// This rule replaces the task's, if it is given.
    std::optional<Scoring> scoring{};
    /// The subtask earns nothing if a test of these earlier ones fails. The samples are 0.
    std::vector<std::size_t> needs{};
};

/// The files that a program reads and writes. An empty name stands for the standard stream.
struct FileNames {
    std::string input;
    std::string output;
    /// Whether the standard streams work as well. Standard output then counts if the file is empty.
    bool streams_too = false;
};

/// Something that a task does not state, and that its scores rest on.
struct Assumption {
    /// The key in trojka.yaml that would state it.
    std::string key;
    Message message;
};

struct Facts {
    /// The name that students' files use. A built-in task's is in lower-case ASCII.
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
    FileNames files{};
    /// The one macro that the task's own judge defines for C, C++ and Pascal. If it is empty, a
    /// program gets both ONLINE_JUDGE and EVAL.
    std::string macro{};

    /// The folder or the zip that the task was read from, or else empty.
    std::string path{};
    std::string format = "built-in";
    /// What the names of bare tests begin with. A stored lesson may know the task by it.
    std::string stem_of_tests{};
    std::vector<Assumption> assumed{};
    /// The full score, if that is not the sum of the subtasks' points.
    std::optional<double> total{};
    /// This number changes with any file of a task that was read from a path.
    std::size_t fingerprint = 0;

    [[nodiscard]] Scoring scoring_of(const Subtask& subtask) const {
        return subtask.scoring.value_or(scoring);
    }

    [[nodiscard]] double max_points() const {
        double sum = 0;
        for (const Subtask& subtask : subtasks) sum += subtask.points;
        return total.value_or(sum);
    }
};

}  // namespace trojka::task
