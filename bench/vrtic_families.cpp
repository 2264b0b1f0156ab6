// Times Vrtić on seeded families of inputs.
#include <algorithm>

#include "inputs.hpp"
#include "parts.hpp"
#include "table.hpp"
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

InputFile input_of(Family family, std::size_t size, std::uint64_t seed) {
    return InputFile([&](Sink& sink) {
        Random random(seed);
        const std::vector<Length> lengths = lengths_of(family, size, random);
        const auto bags = bags_for(lengths, family.values, 1'000'000 * size, random);
        write_input(sink, shuffled_input(lengths, bags, random));
    });
}

struct Goal {
    std::string work;
    std::size_t size;
    int seeds;
    int seconds;
    std::size_t percent;
};

void run_families(const std::vector<Family>& families, const Goal& goal) {
    constexpr double max_mib = 1024;
    std::vector<double> times;
    std::size_t proved = 0;
    double peak_mib = 0;
    for (const Family& family : families) {
        for (int seed = 0; seed < goal.seeds; ++seed) {
            const InputFile input = input_of(family, goal.size, times.size());
            const Measurement run = solve_and_certify(input.path(), goal.seconds);
            times.push_back(run.seconds);
            proved += run.code == 0 && run.seconds <= goal.seconds ? 1 : 0;
            peak_mib = std::max(peak_mib, run.peak_mib);
        }
    }
    std::ranges::sort(times);
    print(
        {"Vrtić, " + goal.work,
         "median " + time_text(times[times.size() / 2]) + ", slowest " + time_text(times.back()) +
             ", " + figure(peak_mib) + " MiB",
         "", std::to_string(proved) + " of " + std::to_string(times.size()) + " proved",
         std::to_string(goal.percent) + "% in " + std::to_string(goal.seconds) + " s, under 1 GiB",
         100 * proved >= goal.percent * times.size() && peak_mib < max_mib});
}

void race_the_release() {
    std::vector<double> ours;
    std::vector<double> theirs;
    for (const Family& family : all_families()) {
        for (int seed = 0; seed < 2; ++seed) {
            const InputFile input = input_of(family, 1'000'000, ours.size());
            const Run run = trojka({"solve", "vrtic"}, input.path());
            const auto times = race({run, released(run)}, 3);
            ours.push_back(times[0].seconds);
            theirs.push_back(times[1].seconds);
        }
    }
    const std::string work = "Vrtić, 18 families, N = 10^6, against commit 23b3033, the ";
    print(speed_up(work + "median", median(ours), median(theirs), 1.8));
    print(speed_up(work + "slowest", std::ranges::max(ours), std::ranges::max(theirs), 2.7));
}

}  // namespace

void vrtic_families() {
    run_families(all_families(), {"18 families, N = 1,000", 1'000, 30, 1, 99});
    run_families(all_families(), {"18 families, N = 10,000", 10'000, 30, 1, 99});
}

void vrtic_largest() {
    run_families(all_families(), {"18 families, N = 10^6", 1'000'000, 2, 10, 100});
    race_the_release();
    run_families({Family{}}, {"a random permutation, N = 10^7", 10'000'000, 1, 10, 100});
}

void vrtic_many_lengths() {
    const std::vector<Values> tight{Values::planted, Values::nearly_planted};
    const std::vector<Family> few_dozen = crossed({{30, 70}, {20, 100}}, tight);
    run_families(few_dozen, {"tight groups, 40 to 80 lengths, N = 3,000", 3'000, 10, 10, 95});
    run_families(few_dozen, {"tight groups, 40 to 80 lengths, N = 30,000", 30'000, 5, 10, 95});
    const std::vector<Family> shapes{{2, 316}, {316, 948}, {1, 1000}, {100, 1000, {}, true}};
    const std::vector<Family> planted = crossed(shapes, tight);
    const std::vector<Family> others = crossed(shapes, {Values::uniform, Values::clustered});
    run_families(planted, {"many lengths, tight groups, N = 10^5", 100'000, 2, 10, 95});
    run_families(planted, {"many lengths, tight groups, N = 10^6", 1'000'000, 1, 10, 95});
    run_families(others, {"many lengths, uniform or clustered, N = 10^5", 100'000, 2, 10, 95});
    run_families(others, {"many lengths, uniform or clustered, N = 10^6", 1'000'000, 1, 10, 95});

    for (const std::string size : {"100000", "1000000"}) {
        const std::string input = scratch_path("table.in");
        measure_success(
            trojka({"gen", "vrtic", "--shape", "largest-table", "-n", size, "-o", input}));
        const Measurement run = solve_and_certify(input, 10);
        print({"Vrtić, `largest-table`, N = " + size, time_and_memory_text(run), "",
               run.code == 0 ? "proved" : "not proved", "proved in 10 s", run.code == 0});
    }
}

}  // namespace trojka::bench
