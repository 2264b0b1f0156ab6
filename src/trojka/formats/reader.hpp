// What the readers of all formats share.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "trojka/formats/phrases.hpp"
#include "trojka/formats/yaml.hpp"
#include "trojka/judge/runnable_task.hpp"

namespace trojka::formats {

/// A task that is being read. A reader leaves a limit at 0 if the package does not state it.
struct Package : task::Task {
    /// Gives the points that a checker awards to the jury's own answer. Only running it can tell.
    std::function<double(const task::Task&, const task::Test&)> points_of_the_answer{};

    /// A statement can be shown without the tests, which may be kept elsewhere.
    bool needs_tests = true;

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

    /// Adds a solution, which cannot run if it is not one source in a language that trojka has.
    task::Example& add_example(const std::string& path, const std::string& declared = "",
                               std::optional<task::Declaration> declaration = {});
    task::Example& add_right_example(const std::string& path, const std::string& declared);

    /// Names a file, or all files in a folder, as a program. Throws UsageError if trojka cannot run
    /// it.
    [[nodiscard]] task::Program program(task::Role role, const std::string& path) const;
    [[nodiscard]] task::Program program(task::Role role, std::vector<std::string> paths) const;

    /// Gives a file's own path, or the paths of all files in a folder.
    [[nodiscard]] std::vector<std::string> files_of(const std::string& path) const;

    /// Whether trojka can run a program with these files.
    [[nodiscard]] bool can_run(const std::vector<std::string>& paths) const;

    /// Makes a test of two files, whose bytes are taken as they are. An empty path stands for an
    /// empty file. Throws UsageError if a file is missing.
    task::Test stored_test(const std::string& name, const std::string& input,
                           const std::string& answer);
};

void read_bare(Package& package);
void read_cms(Package& package);
void read_dmoj(Package& package);
void read_ioi(Package& package);
void read_kattis(Package& package);
void read_polygon(Package& package);

void read_settings(Package& package);
/// Reads the grader of trojka.yaml. It needs the task's attachments, and adds to them what any
/// grader hands out.
void read_include(Package& package, const Yaml& include);
/// Gives the program that a key of trojka.yaml names.
task::Program named_program(const Package& package, task::Role role, const Yaml& path);

/// Finds the statement, the hints and the editorial, in any format.
void find_statements(Package& package, const Yaml& settings);

/// Reads the TASK file of the Greek olympiad's archive.
void read_pdp(Package& package);
/// Gives the root of the archive's clone if this folder is one of its tasks, and else an empty
/// path.
std::filesystem::path pdp_root_of(const std::filesystem::path& folder);
/// Reads such a task, with its tests and its statement from their own places in the clone.
void read_from_pdp_clone(Package& package, const std::filesystem::path& folder);
/// Throws UsageError unless the tests are just those that the TASK file counts.
void require_pdp_tests(const Package& package);

/// Refuses a file that looks meant to be trojka.yaml, and is not read because of its name.
void refuse_misnamed_settings(const files::Tree& folder);

/// Refuses bare tests that come with another system's settings or programs, unless trojka.yaml says
/// what those would.
void refuse_other_systems(const Package& package, const Yaml& settings);

/// Turns a stated amount of memory into a count. An absurd amount stays too large.
std::uint64_t whole_mib(double mib);

/// Reads how many copies of the student's program CMS runs at once.
unsigned processes_in(const Yaml& count);

/// The phrase names what trojka does not support.
template <class... Arguments>
[[noreturn]] void refuse_feature(const Phrase& feature, const Arguments&... arguments) {
    throw UsageError(phrases::unsupported, Message(feature, arguments...));
}

/// Throws UsageError, naming the files that are missing or cannot be used, if there are any.
void require_tests(const files::Tree& folder, const std::vector<std::string>& paths);

inline std::shared_ptr<const task::Comparison> shared(task::Comparison comparison) {
    return std::make_shared<const task::Comparison>(std::move(comparison));
}

}  // namespace trojka::formats
