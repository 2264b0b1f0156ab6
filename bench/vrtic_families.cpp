// Times Vrtić on seeded families of inputs.
#include <algorithm>
#include <array>
#include <deque>

#include "inputs.hpp"
#include "parts.hpp"
#include "table.hpp"
#include "trojka/os/parallel.hpp"
#include "trojka/tasks/vrtic/bundled/write.hpp"
#include "trojka/tasks/vrtic/tools/families.hpp"

namespace trojka::bench {
namespace {

using namespace vrtic::detail;

struct Family {
    Length least = 0;  // with `most`, the cycle lengths; 0 for a random permutation
    Length most = 0;
    Values values = Values::uniform;
    /// Whether a twentieth of the children are in cycles of 2 to 20 instead.
    bool has_short_cycles = false;
};

std::vector<Length> lengths_of(Family family, std::size_t size, Random& random) {
    if (family.least == 0) return lengths_of_permutation(size, random);
    const std::size_t few = family.has_short_cycles ? size / 20 : 0;
    std::vector<Length> lengths = lengths_between(2, 20, few, random);
    std::ranges::copy(lengths_between(family.least, family.most, size - few, random),
                      std::back_inserter(lengths));
    return lengths;
}

std::vector<Family> crossed(const std::vector<Family>& shapes,
                            const std::vector<Values>& all_values) {
    std::vector<Family> families;
    for (Family family : shapes) {
        for (const Values values : all_values) {
            family.values = values;
            families.push_back(family);
        }
    }
    return families;
}

std::vector<Family> all_families() {
    return crossed({{}, {1, 3}, {2, 6}, {1, 12}, {3, 30}, {10, 60}},
                   {Values::uniform, Values::clustered, Values::planted});
}

auto generator_of(Family family, std::size_t size, std::uint64_t seed) {
    return [=](Sink& sink) {
        Random random(seed);
        const std::vector<Length> lengths = lengths_of(family, size, random);
        const auto bags = bags_for(lengths, family.values, 1'000'000 * size, random);
        write_input(sink, shuffled_input(lengths, bags, random));
    };
}

std::string name_of(Family family) {
    constexpr std::array bags{"uniform", "clustered", "planted", "equal", "nearly planted"};
    const std::string cycles = std::to_string(family.least) + "–" + std::to_string(family.most);
    return (family.least == 0 ? "a permutation" : cycles) +
           (family.has_short_cycles ? " and 2–20, " : ", ") +
           bags.at(static_cast<std::size_t>(family.values));
}

struct Goal {
    std::size_t size = 0;
    std::size_t seeds = 12;
    int seconds = 10;
    /// The share of each family that must be proved.
    std::size_t percent = 100;
    /// Whether the release must prove no more, and take no less than ten elevenths of the time.
    bool is_raced = true;
};

/// What one program did on a family.
struct Total {
    /// A proof counts only if the whole process ends within so many seconds.
    int limit;
    std::size_t proved = 0;
    double seconds = 0;
    double slowest = 0;
    double peak_mib = 0;

    /// A short run is repeated, since noise would outweigh it.
    void add(const Run& run) {
        Measurement best = measure(run);
        for (int again = 0; again < 2 && best.seconds < 0.2; ++again)
            best.seconds = std::min(best.seconds, measure(run).seconds);
        proved += best.code == 0 && best.seconds <= limit ? 1 : 0;
        seconds += best.seconds;
        slowest = std::max(slowest, best.seconds);
        peak_mib = std::max(peak_mib, best.peak_mib);
    }
};

void run_family(Family family, const Goal& goal) {
    // The solver was tuned on seeds below this one only.
    constexpr std::uint64_t first_seed = 20'000;
    constexpr double max_mib = 1024;
    std::deque<InputFile> inputs;
    std::vector<Run> runs;
    Total ours{goal.seconds};
    Total theirs{goal.seconds};
    for (std::size_t seed = 0; seed < goal.seeds; ++seed) {
        const std::string input =
            inputs.emplace_back(generator_of(family, goal.size, first_seed + seed)).path();
        const Run& run =
            runs.emplace_back(solve_with_certificate(input, goal.seconds, std::to_string(seed)));
        // The program that runs first meets colder memory, so each goes first on half of the seeds.
        if (seed % 2 == 0) ours.add(run);
        if (goal.is_raced)
            theirs.add(released(solve_with_certificate(input, goal.seconds, "released")));
        if (seed % 2 == 1) ours.add(run);
    }
    os::in_parallel(runs.size(), os::available_cores(),
                    [&](std::size_t index) { certify(runs[index]); });

    const auto seeds = static_cast<double>(goal.seeds);
    Row row{
        "Vrtić, " + name_of(family) + ", N = " + std::to_string(goal.size),
        "mean " + time_text(ours.seconds / seeds) + ", slowest " + time_text(ours.slowest) + ", " +
            figure(ours.peak_mib) + " MiB",
        "",
        std::to_string(ours.proved) + " of " + std::to_string(goal.seeds) + " proved",
        std::to_string(goal.percent) + "% in " + std::to_string(goal.seconds) + " s, under 1 GiB",
        100 * ours.proved >= goal.percent * goal.seeds && ours.peak_mib < max_mib};
    if (goal.is_raced) {
        const Row race = slow_down("", ours.seconds / seeds, theirs.seconds / seeds, 1.1);
        row.reference =
            "880246f: " + std::to_string(theirs.proved) + " proved, mean " + race.reference;
        row.result += ", " + race.result;
        row.target = (goal.percent > 0 ? row.target + ", " : "") + "no fewer, " + race.target;
        row.met = row.met && race.met && ours.proved >= theirs.proved;
    }
    print(row);
}

void run_families(const std::vector<Family>& families, const Goal& goal) {
    for (const Family& family : families) run_family(family, goal);
}

std::vector<Family> many_lengths(const std::vector<Values>& values) {
    return crossed({{2, 316}, {316, 948}, {1, 1000}, {100, 1000, {}, true}}, values);
}

}  // namespace

void vrtic_families() {
    for (const std::size_t size : {1'000U, 10'000U})
        run_families(all_families(), {.size = size, .seeds = 30, .seconds = 1});
    for (const std::size_t size : {3'000U, 30'000U}) {
        run_families(crossed({{30, 70}, {20, 100}}, {Values::planted, Values::nearly_planted}),
                     {.size = size, .percent = 95});
    }
}

void vrtic_largest() {
    run_families(all_families(), {.size = 1'000'000});
    run_family({}, {.size = 10'000'000, .seeds = 1});
}

void vrtic_many_lengths() {
    run_families(many_lengths({Values::planted, Values::nearly_planted}),
                 {.size = 100'000, .percent = 95});
    run_families(many_lengths({Values::uniform, Values::clustered}),
                 {.size = 100'000, .percent = 0});
    for (const std::string size : {"100000", "1000000"}) {
        const std::string input = scratch_path("table.in");
        measure_success(
            trojka({"gen", "vrtic", "--shape", "largest-table", "-n", size, "-o", input}));
        const Run run = solve_with_certificate(input, 10, "table");
        const Row row = against_the_release("Vrtić, `largest-table`, N = " + size, run, 3);
        certify(run);
        print(row);
    }
}

void vrtic_hardest() {
    run_families(
        many_lengths({Values::uniform, Values::clustered, Values::planted, Values::nearly_planted}),
        {.size = 1'000'000, .percent = 90, .is_raced = false});
}

}  // namespace trojka::bench
