// Usage: trojka_hill_climb steps|ratio SECONDS SEED > worst.in
// Looks for a Vrtić input of 150 children that makes trojka work hardest: in steps, or in steps for
// each one of the baseline's. It splits and joins cycles, and changes the gaps between the bags.
#include <chrono>
#include <iostream>
#include <numeric>
#include <string>
#include <string_view>

#include "trojka/fastio/streams.hpp"
#include "trojka/tasks/vrtic/bundled/input.hpp"
#include "trojka/tasks/vrtic/bundled/solve.hpp"
#include "trojka/tasks/vrtic/bundled/write.hpp"
#include "trojka/tasks/vrtic/tools/families.hpp"

namespace {

using namespace trojka::vrtic::detail;

constexpr std::uint64_t widest_gap = 1000;

struct Candidate {
    std::vector<Length> lengths;
    std::vector<std::uint64_t> gaps;
    double badness = 0;
};

trojka::vrtic::Input input_of(const Candidate& candidate) {
    std::vector<std::uint64_t> bags(statement_size);
    std::partial_sum(candidate.gaps.begin(), candidate.gaps.end(), bags.begin());
    Random random(0);
    return shuffled_input(candidate.lengths, bags, random);
}

double badness(const Candidate& candidate, bool as_ratio) {
    constexpr double start_up_steps = 1e6;
    const trojka::vrtic::Input input = input_of(candidate);
    StepCounter counter;
    solve_portably(input, counter);
    const double steps = start_up_steps + static_cast<double>(counter.spent());
    if (!as_ratio) return steps;
    const Counts counts = Cycles(input).pieces().counts;
    auto baseline_steps = static_cast<double>(counts.size());
    for (const std::uint32_t count : counts) baseline_steps *= count + 1;
    return steps / (start_up_steps + 2 * baseline_steps);
}

void mutate(Candidate& candidate, Random& random) {
    std::vector<Length>& lengths = candidate.lengths;
    std::uint64_t& gap = candidate.gaps[random.below(statement_size)];
    switch (random.below(4)) {
        case 0: gap = random.between(1, widest_gap); return;
        case 1: gap = random.between(1, widest_gap / 10); return;
        case 2: std::swap(gap, candidate.gaps[random.below(statement_size)]); return;
        default: break;
    }
    lengths.push_back(0);
    Length& giver = lengths[random.below(lengths.size())];
    const auto moved = static_cast<Length>(random.between(0, giver));
    giver -= moved;
    lengths[random.below(lengths.size())] += moved;
    std::erase(lengths, 0U);
}

Candidate climb(bool as_ratio, Random& random) {
    constexpr int patience = 3000;
    Candidate best{
        lengths_between(1, static_cast<Length>(random.between(6, 24)), statement_size, random), {}};
    while (best.gaps.size() < statement_size) best.gaps.push_back(random.between(1, widest_gap));
    for (int round = 0; round < patience; ++round) {
        Candidate next = best;
        for (auto changes = random.between(1, 3); changes > 0; --changes) mutate(next, random);
        next.badness = badness(next, as_ratio);
        if (next.badness >= best.badness) best = next;
    }
    return best;
}

}  // namespace

int main(int count, char** arguments) try {
    if (count != 4)
        throw std::invalid_argument("usage: trojka_hill_climb steps|ratio SECONDS SEED");
    const auto end =
        std::chrono::steady_clock::now() + std::chrono::seconds(std::stoi(arguments[2]));
    Random random(std::stoull(arguments[3]));
    Candidate worst;
    do {
        Candidate found = climb(std::string_view(arguments[1]) == "ratio", random);
        std::cerr << found.badness << '\n';
        if (found.badness > worst.badness) worst = std::move(found);
    } while (std::chrono::steady_clock::now() < end);
    trojka::fastio::StreamSink sink(std::cout);
    write_input(sink, input_of(worst));
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
