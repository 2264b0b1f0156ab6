#include "trojka/stress/stress.hpp"

#include "trojka/portable/input_error.hpp"
#include "trojka/stress/failure_search.hpp"

namespace trojka::stress {
namespace {

using judge::TestOutcome;

bool is_valid(const judge::RunnableTask& task, const std::string& input) {
    try {
        portable::TextSource source(input);
        return !task.validate(source).empty();
    } catch (const InputError&) {
        return false;
    }
}

/// This order has no endless descent, so shrinking always ends.
bool is_smaller(const judge::RunnableTask& task, const std::string& one, const std::string& other) {
    const auto size_of = [&](const std::string& input) {
        return task.generator()->rank_of(task::Generator::size_of(input));
    };
    return std::forward_as_tuple(size_of(one), one.size(), one) <
           std::forward_as_tuple(size_of(other), other.size(), other);
}

judge::TestRun find_failure(FailureSearch& search, InputRounds& inputs, const Target& target) {
    for (;;) {
        const std::vector<task::Test> round = inputs.next_round();
        while (std::optional<judge::TestRun> found = search.first_failure(round, target)) {
            // The other jobs may have slowed the program, so a time-out must repeat when it runs
            // alone. If it does not, the input counts as passed, and the round goes on.
            if (found->result.outcome == TestOutcome::time_limit) {
                found = search.first_failure({test_of(found->input)},
                                             {target.runner, Clock::time_point::max()});
            }
            if (found) return std::move(*found);
        }
    }
}

void shrink_by_structure(const judge::RunnableTask& task, FailureSearch& search,
                         const Target& target, judge::TestRun& smallest) {
    const task::StillFails still_fails = [&](const std::string& input) {
        if (!is_smaller(task, input, smallest.input) || !is_valid(task, input)) return false;
        auto found = search.first_failure({test_of(input)}, target);
        if (found) smallest = std::move(*found);
        return found.has_value();
    };
    for (std::string before; before != smallest.input;) {
        before = smallest.input;
        portable::TextSource source(before);
        task.built_in->shrink(source, still_fails);
    }
}

/// Most bugs that show at one size also show at the next, so the largest size gets most tries.
std::optional<judge::TestRun> search_below(std::size_t least, std::size_t size,
                                           FailureSearch& search, InputRounds& inputs,
                                           const Target& target) {
    const std::size_t largest = std::min<std::size_t>(size - 1, 6);
    for (std::size_t smaller = least; smaller <= largest; ++smaller) {
        const std::size_t tries = smaller == largest ? 80 * smaller : 20 * smaller;
        if (auto found = search.first_failure(inputs.tiny(smaller, tries), target)) return found;
    }
    return std::nullopt;
}

/// A time-out that was shrunk to the very edge of the limit would not repeat.
judge::Settings with_margin(judge::Settings settings, const judge::RunnableTask& task) {
    settings.seconds = 1.5 * settings.seconds.value_or(task.facts.seconds);
    return settings;
}

Report stress_with_generator(const judge::RunnableTask& task, const languages::Program& program,
                             const Settings& settings, const Progress& progress) {
    const Clock::time_point start = Clock::now();
    Report report;
    FailureSearch search(report, settings.judge.jobs, progress);
    InputRounds inputs(task, settings.seed);
    sandbox::Limits limits;
    try {
        const judge::TestRunner runner(task, program, settings.judge);
        judge::TestRun& smallest = report.failing.emplace(
            find_failure(search, inputs, {runner, start + duration_of(settings.seconds * 3 / 4)}));

        const judge::TestResult first = smallest.result;
        limits = first.limits;
        // Sizes are tried from the least, so a large time-out would hardly shrink, and each try
        // would take a whole time limit.
        constexpr std::size_t largest_time_out_to_shrink = 30;
        if (first.outcome == TestOutcome::time_limit &&
            task::Generator::size_of(smallest.input) > largest_time_out_to_shrink)
            return report;
        const judge::TestRunner patient(task, program, with_margin(settings.judge, task));
        // The last run must have time to end.
        const Target target{first.outcome == TestOutcome::time_limit ? patient : runner,
                            start + duration_of(settings.seconds - 1.5 * first.usage.cpu_seconds),
                            first.outcome};
        for (;;) {
            shrink_by_structure(task, search, target, smallest);
            auto smaller =
                search_below(task.generator()->least_telling_size,
                             task::Generator::size_of(smallest.input), search, inputs, target);
            if (!smaller) break;
            smallest = std::move(*smaller);
        }
    } catch (const OutOfTime&) {
        report.cut_short = report.failing.has_value();
    }
    // A time-out is reported against the limit that was asked for, and not against the margin.
    if (report.failing) report.failing->result.limits = limits;
    return report;
}

}  // namespace

Report stress(const judge::RunnableTask& task, const languages::Program& program,
              const Settings& settings, const Progress& progress) {
    if (task.built_in == nullptr)
        return stress_on_own_tests({task, program, settings.judge}, settings, progress);
    Report report = stress_with_generator(task, program, settings, progress);
    if (report.failing) report.test = test_of(report.failing->input);
    return report;
}

}  // namespace trojka::stress
