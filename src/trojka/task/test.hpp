// A task's tests, and the groups that they are scored in.
#pragma once

#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "trojka/task/comparison.hpp"

namespace trojka::task {

struct StoredText {
    /// The path in the task's folder.
    std::string path;
};

/// One call of a built-in task's generator. It gives the same bytes on every platform.
struct GeneratorCall {
    std::string shape;
    std::size_t size = 0;
    std::uint64_t seed = 0;
};

/// What a generator prints, or what a solution prints for the test's input.
struct ProgramOutput {
    static constexpr std::string_view seed_mark = "{seed}";
    /// A seed is below this number, so that it fits an int.
    static constexpr std::uint64_t seeds = std::uint64_t{1} << 31U;

    Program program;
    std::vector<std::string> arguments{};
    /// The file that the program writes in place of standard output, or else empty.
    std::string file{};
    /// Whether the program is run twice, to see that it gives the same bytes.
    bool must_repeat = false;

    /// Puts the number in place of each {seed} in the arguments.
    [[nodiscard]] ProgramOutput with_seed(std::uint64_t seed) const {
        ProgramOutput call = *this;
        for (std::string& word : call.arguments) {
            for (std::size_t at = 0; (at = word.find(seed_mark)) != std::string::npos;)
                word.replace(at, seed_mark.size(), std::to_string(seed));
        }
        return call;
    }

    /// Gives the program's path and its arguments, as a person would type them.
    [[nodiscard]] std::string line() const {
        std::string text = program.paths[0];
        for (const std::string& word : arguments) text += " " + word;
        return text;
    }
};

/// What the task's solver prints for the test's input.
struct SolversAnswer {};

/// Where an input or an answer comes from. A string is the text itself.
struct Text {
    /// What the task's own judge does to the bytes before a program or a checker sees them.
    enum class Lines {
        kept,
        /// CR becomes LF, and the last line gets a line break.
        unix_and_ended,
        /// A byte order mark goes, and CR becomes LF.
        as_typed,
        as_typed_and_ended
    };

    std::variant<std::string, StoredText, GeneratorCall, ProgramOutput, SolversAnswer> source{};
    Lines lines = Lines::kept;
};

struct Test {
    std::string name{};
    Text input{};
    /// One right output for the input.
    Text answer{};
    /// The input's size as the task's generator counts it. Without a generator it is in bytes, or 0
    /// if that is not known.
    std::size_t size = 0;
    /// Tests share these two, since a task may have very many.
    std::shared_ptr<const Comparison> comparison{};
    std::shared_ptr<const std::vector<Validator>> validators{};
    /// What the test is worth, if its subtask does not decide that.
    std::optional<double> points{};
    /// A longer output is wrong, though it is within the task's output limit.
    double most_output_bytes = INFINITY;
    /// Tests with the same identity are run only once. An empty one is like no other.
    std::string identity{};
};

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
    Scoring scoring = Scoring::lowest_test;
    /// The subtask earns nothing if a test of these earlier ones fails. The samples are 0.
    std::vector<std::size_t> needs{};
    /// No task has a subtask without tests.
    std::vector<Test> tests{};
    /// These calls of the generator have a {seed}, and so can give new inputs.
    std::vector<ProgramOutput> seeded{};
};

/// How a group of a Kattis package makes its verdict and its score from those of its children.
struct Grading {
    /// A test gets one of these two scores, unless its checker gives one.
    double accept_score = 1;
    double reject_score = 0;
    double top_score = INFINITY;
    bool stops_at_a_failure = true;
    /// Whether the task's scorer takes the place of Kattis's own.
    bool uses_the_scorer = false;
    std::vector<std::string> flags{};

    /// Gives the last of the flags that is one of these, or else the first of these.
    [[nodiscard]] std::string flag_among(const std::vector<std::string>& choices) const;
};

/// Groups may nest deeper than subtasks do. A group with no children is one test.
struct Group {
    /// The names of the groups above it and its own, with / between them. The root's is empty.
    std::string path;
    Grading grading{};
    std::vector<Group> children{};
    /// The place of a test: its subtask, which is 0 for a sample, and its index there.
    std::size_t subtask = 0;
    std::size_t index = 0;
};

}  // namespace trojka::task
