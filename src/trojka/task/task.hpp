// A task as plain data. A built-in task and one from any format are the same kind of value, which
// can be judged, shown or written in another format. judge/runnable_task.hpp runs its programs.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "trojka/files/tree.hpp"
#include "trojka/task/built_in.hpp"
#include "trojka/task/example.hpp"
#include "trojka/task/facts.hpp"
#include "trojka/task/grader.hpp"
#include "trojka/task/test.hpp"

namespace trojka::task {

/// How the subtasks' points make the total.
enum class Total {
    sum,
    lowest,
    /// The whole score needs full marks in every subtask, and anything less earns nothing.
    all_or_nothing,
    /// As on Polygon, the sum, where a test earns no larger share than the lowest among the
    /// subtasks that its own needs.
    sum_of_shares,
    /// The tree of groups gives the points.
    by_groups,
    /// The tree of groups gives a verdict, which earns the whole score or nothing.
    passed_by_groups
};

/// The paths of a text in the task's folder, by its language.
using Translations = std::map<Language, std::string>;

struct Task {
    Facts facts;
    files::Tree folder{};

    std::vector<Test> samples{};
    std::vector<Subtask> subtasks{};
    /// The same tests as a tree, for a task whose groups nest.
    std::optional<Group> groups{};
    Total total = Total::sum;
    /// The full score, if that is not the sum of the subtasks' points.
    std::optional<double> full_score{};
    /// The total is rounded to this many decimals.
    std::optional<double> decimals{};
    std::optional<Program> scorer{};
    std::optional<Grader> grader{};

    /// The right solution that answers a new input.
    std::optional<Program> solution{};
    std::vector<Example> examples{};

    Translations statement{};
    /// Each paragraph is one hint, from a nudge to the idea.
    Translations hints{};
    Translations editorial{};
    /// The files that students are given with the statement.
    std::vector<std::string> attachments{};

    /// This is null unless the task is one of trojka's own.
    const BuiltIn* built_in = nullptr;

    /// Gives the samples for 0, and otherwise the tests of the subtask with this number.
    [[nodiscard]] const std::vector<Test>& tests_of(std::size_t number) const {
        return number == 0 ? samples : subtasks[number - 1].tests;
    }

    /// Gives the samples and then the tests of each subtask.
    [[nodiscard]] std::vector<const Test*> all_tests() const;
    /// Gives the `generate` lines that have a seed, each with the subtask that it is in.
    [[nodiscard]] std::vector<std::pair<const ProgramOutput*, const Subtask*>> seeded_lines() const;

    [[nodiscard]] double max_points() const;
    /// Either all of a task's tests have an interactor, or none has.
    [[nodiscard]] bool is_interactive() const {
        return !subtasks.empty() &&
               std::holds_alternative<Interactor>(*subtasks[0].tests[0].comparison);
    }
    [[nodiscard]] bool can_solve() const { return built_in != nullptr || solution; }
    [[nodiscard]] bool can_validate() const {
        return built_in != nullptr || subtasks[0].tests[0].validators;
    }
    /// Gives null if the task cannot make new inputs.
    [[nodiscard]] const Generator* generator() const {
        return built_in == nullptr ? nullptr : &built_in->generator;
    }
};

/// Makes a built-in task from the files of its folder.
Task task_of(const BuiltIn& built_in);

/// Makes a test for a built-in task, which its solver answers.
Test built_in_test(Text input, std::size_t size);
inline Test generated_test(const GeneratorCall& call) { return built_in_test({call}, call.size); }

/// Throws UsageError, saying that the task lacks what the phrase names.
[[noreturn]] void refuse_for_want_of(const Phrase& ability);

/// Words a verdict, such as "partial, score 0.5: ...".
Message describe(const Verdict& verdict);

}  // namespace trojka::task
