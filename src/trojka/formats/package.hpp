// What the reader of each format fills in. open_task.cpp makes a Task of it.
#pragma once

#include "trojka/formats/tool.hpp"
#include "trojka/formats/yaml.hpp"
#include "trojka/task/task.hpp"

namespace trojka::formats {

struct Package {
    const Workshop& workshop;
    Folder folder;
    /// A reader leaves a limit at 0 if the package does not state it.
    task::Facts facts{};
    task::Suite suite{};
    std::function<task::Points(const task::Marks&)> score{};
    std::vector<task::Example> examples{};
    /// The path of a statement that is text, or else empty.
    std::string statement{};

    /// The size of the largest answer, which the output limit must leave room for.
    std::uint64_t largest_answer = 0;
    /// The limit for a package that states none.
    std::uint64_t usual_memory_mib = 256;
    /// If this is given, a missing time limit is the time of the slowest right solution times the
    /// factor, rounded up to a whole number of steps.
    struct Timing {
        double factor;
        double step;
    };
    std::optional<Timing> timing{};

    void add_subtask(task::Subtask subtask, std::vector<task::Test> tests);

    /// Adds a solution, which is skipped if it is not one source in a language that trojka has.
    task::Example& add_example(const std::string& path, const std::string& declared,
                               std::function<bool(const task::Trial&)> holds);
    task::Example& add_right_example(const std::string& path, const std::string& declared);

    /// Gives the right solutions that trojka can run: those that are compiled, or else the others.
    [[nodiscard]] std::vector<task::Example> quick_solutions() const;

    [[nodiscard]] Tool tool(std::string role, const std::string& path) const;

    /// Makes a test of two files, whose bytes are taken as they are. An empty path stands for an
    /// empty file. Throws UsageError if a file is missing.
    task::Test stored_test(const std::string& name, const std::string& input,
                           const std::string& answer);
};

void read_bare(Package& package);
void read_cms(Package& package);
void read_dmoj(Package& package);
void read_kattis(Package& package);
void read_polygon(Package& package);

/// Reads the TASK file of the Greek olympiad's archive.
void read_pdp(Package& package);
/// Throws UsageError unless the tests are just those that the TASK file counts.
void require_pdp_tests(const Package& package);

/// Refuses a file that looks meant to be trojka.yaml, and is not read because of its name.
void refuse_misnamed_settings(const Folder& folder);

/// Refuses bare tests that come with another system's settings or programs, unless trojka.yaml says
/// what those would.
void refuse_other_systems(const Package& package, const Yaml& settings);

/// Applies trojka.yaml, after the format's own reader.
void read_settings(Package& package);

/// Turns a stated amount of memory into a count. An absurd amount stays too large.
std::uint64_t whole_mib(double mib);

[[noreturn]] void refuse_feature(const std::string& feature);

/// Throws UsageError, naming the files that are missing or cannot be used, if there are any.
void require_tests(const Folder& folder, const std::vector<std::string>& paths);

/// Makes a text that applies the change whenever it is read.
task::Text changed(task::Text text, std::string (*change)(std::string));

/// Whether any test of a judged trial has this outcome.
bool has_outcome(const task::Trial& trial, task::TestOutcome outcome);
bool is_all_accepted(const task::Trial& trial);

}  // namespace trojka::formats
