// Gives a time limit to a package that states none.
#include <cmath>

#include "trojka/formats/open_task.hpp"
#include "trojka/judge/grader.hpp"
#include "trojka/judge/selftest.hpp"
#include "trojka/os/parallel.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

/// This key stays the same for as long as the solutions and the tests do, wherever they are kept.
std::string key_by_contents(const judge::RunnableTask& task,
                            const std::vector<task::Example>& examples) {
    std::string key = "slowest solution";
    for (const task::Example& example : examples) {
        key += task.folder.text(example.path);
        if (const auto grader = judge::grader_for(task, example.path)) {
            for (const auto& [path, text] : grader->files) key += text;
        }
    }
    // A test that several groups share is read once.
    std::map<std::string, std::size_t> hashes;
    for (const task::Subtask& subtask : task.subtasks) {
        for (const task::Test& test : subtask.tests) {
            std::size_t& hash = hashes[test.identity];
            if (hash == 0) hash = std::hash<std::string>()(task.input(test) + task.answer(test));
            key += test.name + std::to_string(hash);
        }
    }
    return key;
}

double slowest_run(const judge::RunnableTask& task, const std::vector<task::Example>& examples,
                   const judge::Progress& progress) {
    std::vector<languages::Program> programs(examples.size());
    os::in_parallel(examples.size(), os::available_cores(), [&](std::size_t index) {
        programs[index] = judge::compiled(task, examples[index]);
    });
    double slowest = 0;
    for (std::size_t index = 0; index < programs.size(); ++index) {
        std::ignore = judge::judge(
            task, programs[index], {.seconds = 20, .jobs = os::available_cores()},
            [&](std::size_t done, std::size_t total) {
                if (progress) progress(index * total + done, programs.size() * total);
            },
            [&](const task::Test&, std::size_t subtask, const judge::TestRun& run) {
                if (subtask > 0 && run.result.usage.succeeded())
                    slowest = std::max(slowest, run.result.usage.cpu_seconds);
            });
    }
    return slowest;
}

/// Gives nothing if the solutions have not been timed, and may not be now.
std::optional<double> slowest_solution(const judge::RunnableTask& task, Need need,
                                       const judge::Progress& progress) {
    const std::vector<task::Example> examples = quick_solutions(task);
    if (examples.empty()) return 0;
    const languages::Cache& cache = task.compiler().cache();
    // While no file has been touched, this key spares reading the tests.
    const std::string quick_key = "slowest solution of " + std::to_string(task.folder.fingerprint);
    std::optional<sandbox::Files> kept = cache.find(quick_key);
    if (!kept && need != Need::time_limit) return std::nullopt;
    if (!kept) {
        const std::string key = key_by_contents(task, examples);
        kept = cache.find(key);
        if (!kept) kept = {{"seconds", text::decimal(slowest_run(task, examples, progress))}};
        cache.store(key, *kept);
        cache.store(quick_key, *kept);
    }
    return text::number_in((*kept)["seconds"]).value_or(0);
}

}  // namespace

std::vector<task::Example> quick_solutions(const task::Task& task) {
    const auto is_slow = [](const task::Example& one) {
        return languages::toolchain_for(one.path)->is_slow;
    };
    std::vector<task::Example> chosen = task.examples;
    std::erase_if(chosen, [&](const task::Example& one) {
        return !one.is_right || !one.can_run || !judge::language_refusal(task, one.path).empty();
    });
    if (!std::ranges::all_of(chosen, is_slow)) std::erase_if(chosen, is_slow);
    return chosen;
}

void settle_time_limit(Package& package, const sandbox::Sandbox& sandbox,
                       const languages::Cache& cache, Need need, const judge::Progress& progress) {
    task::Facts& facts = package.facts;
    if (facts.seconds > 0) return;
    const std::optional<double> slowest =
        package.timing ? slowest_solution({package, sandbox, cache}, need, progress) : 0;
    Message words(phrases::unmeasured_seconds);
    if (slowest) {
        facts.seconds = 1;
        if (*slowest > 0) {
            const auto [factor, step] = *package.timing;
            facts.seconds = std::clamp(std::ceil(*slowest * factor / step) * step, step, 3600.0);
        }
        words = Message(*slowest > 0 ? phrases::measured_seconds : phrases::usual_seconds,
                        text::number(text::decimal(facts.seconds)));
    }
    facts.assumed.insert(facts.assumed.begin(), {"seconds", words});
}

}  // namespace trojka::formats
