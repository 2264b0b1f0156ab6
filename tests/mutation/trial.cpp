#include "mutation/trial.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>

#include "support/judging.hpp"
#include "trojka/portable/input_error.hpp"
#include "trojka/stress/inputs.hpp"

namespace trojka::testing {
namespace {

using portable::Random;

bool fails(const judge::TestRun& run) { return run.result.outcome != judge::TestOutcome::accepted; }

/// Most inputs are small, because those are quick. One in sixteen has the largest size.
std::string random_input(const judge::RunnableTask& task, Random& random) {
    const auto& generator = task.generator();
    portable::StringSink sink;
    const std::size_t limit =
        std::min<std::size_t>(generator->statement_size, 4U << random.below(9));
    const std::size_t size =
        random.below(16) == 0 ? generator->statement_size : random.between(1, limit);
    if (size <= 12 && random.below(2) == 0) {
        generator->generate_tiny(size, random, sink);
    } else {
        generator->generate({random.pick(generator->shapes).name, size, random.below(UINT64_MAX)},
                            sink);
    }
    return sink.text();
}

/// Swaps two numbers of a line, or puts one beside another or its double. The result may be
/// invalid.
std::string edited(const std::string& input, Random& random) {
    std::istringstream text(input);
    std::vector<std::vector<std::uint64_t>> lines;
    for (std::string line; std::getline(text, line);) {
        std::istringstream numbers(line);
        lines.emplace_back(std::istream_iterator<std::uint64_t>(numbers),
                           std::istream_iterator<std::uint64_t>());
    }
    auto& line = lines[random.between(1, lines.size() - 1)];
    const bool was_sorted = std::ranges::is_sorted(line);
    std::uint64_t& one = line[random.below(line.size())];
    std::uint64_t& other = line[random.below(line.size())];
    if (random.below(3) == 0) {
        std::swap(one, other);
    } else {
        one = other * random.between(1, 2) + random.below(3) - 1;
        if (was_sorted) std::ranges::sort(line);
    }
    std::string result;
    for (const auto& numbers : lines) {
        for (const std::uint64_t number : numbers) result += std::to_string(number) + ' ';
        result.back() = '\n';
    }
    return result;
}

std::string valid_neighbour(const judge::RunnableTask& task, const std::string& input,
                            Random& random) {
    for (;;) try {
            std::string neighbour = edited(input, random);
            portable::TextSource source(neighbour);
            if (!task.validate(source).empty()) return neighbour;
        } catch (const InputError&) {
            // A swap of a number with itself is valid, so the loop ends.
        }
}

double share_that_differs(const std::string& one, const std::string& other) {
    double differing = 0;
    for (std::size_t at = 0; at < std::min(one.size(), other.size()); ++at)
        differing += one[at] == other[at] ? 0 : 1;
    return differing / static_cast<double>(one.size() + 100);
}

}  // namespace

Trial::Trial(const judge::RunnableTask& task) : task_(task) {
    for (const auto& [points, constraint, scoring, needs, tests, seeded] : task.subtasks)
        std::ranges::copy(tests, std::back_inserter(tests_));
    std::ranges::stable_sort(tests_, {}, &task::Test::size);
}

std::optional<std::string> Trial::failed_test(const languages::Program& program) const {
    const judge::TestRunner runner(task_, program, {});
    for (const task::Test& test : tests_) {
        if (fails(runner.run(test))) return test.name;
    }
    return std::nullopt;
}

bool Trial::stress_finds(const languages::Program& program,
                         const stress::Settings& settings) const {
    struct Found : std::exception {};
    try {
        const auto stop_before_shrinking = [](const stress::Report& report) {
            if (report.failing) throw Found();
        };
        return stress::stress(task_, program, settings, stop_before_shrinking).failing.has_value();
    } catch (const Found&) {
        return true;
    }
}

std::optional<std::string> Trial::failing_input(const languages::Program& mutant,
                                                const languages::Program& parent,
                                                std::uint64_t seed, std::size_t tries) const {
    constexpr std::size_t longest_to_climb = 30'000;
    const judge::TestRunner mutant_runner(task_, mutant, {});
    const judge::TestRunner parent_runner(task_, parent, {});
    Random random(seed);
    std::string best;
    double most = 0;
    for (std::size_t done = 0; done < tries; ++done) {
        const bool climbs = done >= tries / 2 && most > 0;
        const task::Test test = stress::test_of(climbs ? valid_neighbour(task_, best, random)
                                                       : random_input(task_, random));
        const judge::TestRun run = mutant_runner.run(test);
        if (fails(run)) return run.input;
        if (run.input.size() > longest_to_climb || (!climbs && done % 4 != 0)) continue;
        const double difference = share_that_differs(run.output, parent_runner.run(test).output);
        if (difference < most) continue;
        most = difference;
        best = run.input;
    }
    return std::nullopt;
}

}  // namespace trojka::testing
