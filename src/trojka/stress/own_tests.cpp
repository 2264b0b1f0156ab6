#include <algorithm>

#include "trojka/os/parallel.hpp"
#include "trojka/stress/failure_search.hpp"
#include "trojka/stress/shrink_text.hpp"
#include "trojka/stress/stress.hpp"

namespace trojka::stress {
namespace {

std::vector<task::Test> own_tests(const judge::RunnableTask& task, bool only_samples) {
    std::vector<task::Test> tests;
    std::unordered_set<std::string> identities;
    for (std::size_t group = 0; group <= (only_samples ? 0 : task.subtasks.size()); ++group) {
        for (task::Test test : task.tests_of(group)) {
            if (!test.identity.empty() && !identities.insert(test.identity).second) continue;
            test.name = (group == 0 ? "samples" : std::to_string(group)) + "/" + test.name;
            if (test.size == 0) test.size = task.input(test).size();
            tests.push_back(std::move(test));
        }
    }
    return tests;
}

/// The last subtask that allows the input usually allows the most.
const task::Test* widest_test(const judge::RunnableTask& task, const std::string& input) {
    for (std::size_t group = task.subtasks.size(); group > 0; --group) {
        if (const task::Test& test = task.tests_of(group).back(); !task.objection(test, input))
            return &test;
    }
    return nullptr;
}

bool is_solved(const judge::RunnableTask& task, const task::Test& test, const std::string& input) {
    if (task.is_interactive()) return true;
    return task.check(test, input, task.solve(input)).verdict.outcome == Outcome::accepted;
}

/// Makes a test like another, with the solver's answer. It gives nothing if the solver fails, or if
/// the checker refuses that answer, since the input may then be one that the task never meant.
std::optional<task::Test> answered(const judge::RunnableTask& task, task::Test test,
                                   const std::string& input) {
    test.input = {input};
    // An interactor rules by itself, unless it is given an answer that nothing here can make.
    if (task.is_interactive())
        return task.answer(test).empty() ? std::optional(test) : std::nullopt;
    try {
        const std::string answer = task.solve(input);
        test.answer = {answer};
        if (task.check(test, input, answer).verdict.outcome != Outcome::accepted)
            return std::nullopt;
        return test;
    } catch (const task::TaskFault&) {
        return std::nullopt;
    }
}

/// Draws new inputs from the task's generator. Only those that are valid in their subtask, and that
/// the solution answers, are given.
class NewInputs {
public:
    NewInputs(const judge::RunnableTask& task, const Settings& settings)
        : task_(task), jobs_(settings.judge.jobs), random_(settings.seed) {}

    /// Each line gives inputs until they fill a few lines of text, so small ones get most tries.
    std::vector<task::Test> next_round(Clock::time_point deadline) {
        std::vector<Line> lines;
        for (const auto& [call, subtask] : task_.seeded_lines())
            lines.push_back(
                {*call, subtask->tests.back(), portable::Random(random_.below(UINT64_MAX))});
        os::in_parallel(lines.size(), jobs_,
                        [&](std::size_t index) { draw(lines[index], deadline); });
        std::vector<task::Test> round;
        for (Line& line : lines) std::ranges::move(line.drawn, std::back_inserter(round));
        return round;
    }

private:
    struct Line {
        const task::ProgramOutput& call;
        const task::Test& model;
        portable::Random random;
        std::vector<task::Test> drawn{};
    };

    void draw(Line& line, Clock::time_point deadline) const {
        constexpr std::size_t most_draws = 12;
        constexpr std::size_t enough_bytes = 1000;
        task::Test test = line.model;
        test.name = test.identity = "";
        for (std::size_t draws = 0, bytes = 0;
             draws < most_draws && bytes < enough_bytes && Clock::now() < deadline; ++draws) {
            test.input.source = line.call.with_seed(line.random.below(task::ProgramOutput::seeds));
            const std::string input = task_.input(test);
            bytes += test.size = input.size();
            if (test.validators && task_.objection(test, input)) continue;
            if (std::optional<task::Test> whole = answered(task_, test, input))
                line.drawn.push_back(std::move(*whole));
        }
    }

    const judge::RunnableTask& task_;
    unsigned jobs_;
    portable::Random random_;
};

/// Shrinks one failing test, and puts each result in the report that is smaller than what it has.
void shrink_from(const judge::RunnableTask& task, const task::Test& start, const Target& target,
                 FailureSearch& search, Report& report) {
    const std::string input = task.input(start);
    const task::Test* const widest = widest_test(task, input);
    if (widest == nullptr || !is_solved(task, start, input)) return;
    shrink_text(input, [&](const std::string& smaller) {
        if (Clock::now() >= target.deadline) throw OutOfTime();
        const std::optional<task::Test> test =
            task.objection(*widest, smaller) ? std::nullopt : answered(task, start, smaller);
        std::optional<judge::TestRun> run;
        try {
            if (test) run = search.first_failure({*test}, target);
        } catch (const task::TaskFault&) {
            // A checker need not cope with an input that is not one of its tests.
        }
        if (!test || !run) return false;
        if (!report.failing || smaller.size() <= report.failing->input.size()) {
            report.failing = std::move(run);
            report.test = *test;
            report.origin = start.name;
            report.origin_bytes = input.size();
        }
        return true;
    });
}

std::optional<judge::TestRun> smallest_failure(FailureSearch& search,
                                               std::vector<task::Test>& tests,
                                               const Target& target) {
    std::ranges::stable_sort(tests, {}, &task::Test::size);
    return search.first_failure(tests, target);
}

}  // namespace

Report stress_on_own_tests(const judge::TestRunner& runner, const Settings& settings,
                           const Progress& progress) {
    // Shrinking can stall on one test and succeed on the next, so a large result is not the last.
    constexpr std::size_t small_enough = 60;
    constexpr int most_starts = 3;
    const judge::RunnableTask& task = runner.task();
    const Clock::time_point deadline = Clock::now() + duration_of(settings.seconds);
    Report report;
    FailureSearch search(report, settings.judge.jobs, progress);
    std::vector<task::Test> tests = own_tests(task, settings.only_samples);
    NewInputs inputs(task, settings);
    const Clock::time_point last_draw = deadline - duration_of(settings.seconds / 4);
    std::ranges::move(inputs.next_round(deadline - duration_of(settings.seconds * 3 / 4)),
                      std::back_inserter(tests));
    try {
        for (int starts = 0; starts < most_starts; ++starts) {
            // The task's own tests are all run whatever the time, or a failure could be missed.
            const Target target{runner, starts == 0 ? Clock::time_point::max() : deadline};
            std::optional<judge::TestRun> run = smallest_failure(search, tests, target);
            while (!run && starts == 0 && !task.seeded_lines().empty() && Clock::now() < last_draw)
                run = smallest_failure(search, tests = inputs.next_round(last_draw), target);
            if (!run) break;
            const auto found = std::ranges::find_if(tests, [&](const task::Test& test) {
                return test.name == run->result.name && task.input(test) == run->input;
            });
            const task::Test start = *found;
            tests.erase(tests.begin(), found + 1);
            if (starts == 0)
                report = {report.runs, report.largest_size, run, false, start,
                          start.name,  run->input.size()};
            // Each try of a time-out would take a whole time limit.
            if (!task.can_validate() || !(task.can_solve() || task.is_interactive()) ||
                run->result.outcome == judge::TestOutcome::time_limit)
                break;
            shrink_from(task, start, {runner, deadline, run->result.outcome}, search, report);
            if (report.failing && report.failing->input.size() <= small_enough) break;
        }
    } catch (const OutOfTime&) {
        report.cut_short = true;
    }
    if (report.failing) report.failing = runner.with_dialogue(report.test, *report.failing);
    return report;
}

}  // namespace trojka::stress
