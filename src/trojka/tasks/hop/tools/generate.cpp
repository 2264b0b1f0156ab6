// The named shapes of input, and the suite that is made of them.
#include <algorithm>
#include <array>
#include <numeric>
#include <set>

#include "trojka/tasks/hop/bundled/input.hpp"
#include "trojka/tasks/hop/tools/tools.hpp"

namespace trojka::hop::detail {
namespace {

using Values = std::vector<std::uint64_t>;

constexpr std::uint64_t longest_chain = 60;

/// Multiplies by factors drawn from the list, for as long as the values are allowed.
Values chain_from(std::uint64_t first, const Values& factors, Random& random) {
    Values chain{first};
    for (;;) {
        const std::uint64_t factor = random.pick(factors);
        if (chain.back() > largest_lily / factor) return chain;
        chain.push_back(chain.back() * factor);
    }
}

/// Takes the first of the wanted values, and adds others of up to `widths` different bit widths.
Input filled(const Values& wanted, std::size_t size, std::uint64_t widths, Random& random) {
    std::set<std::uint64_t> lilies;
    for (const std::uint64_t value : wanted) {
        if (lilies.size() < size) lilies.insert(value);
    }
    while (lilies.size() < size) {
        const std::uint64_t largest = largest_lily >> random.below(widths);
        lilies.insert(random.between(1, largest));
    }
    return {{lilies.begin(), lilies.end()}};
}

Input uniform(std::size_t size, Random& random) { return filled({}, size, 1, random); }

Input consecutive(std::size_t size, Random& /*random*/) {
    Values lilies(size);
    std::iota(lilies.begin(), lilies.end(), 1U);
    return {lilies};
}

template <std::uint64_t... factors>
Input low_chain(std::size_t size, Random& random) {
    return filled(chain_from(1, {factors...}, random), size, 1, random);
}

Input high_chain(std::size_t size, Random& random) {
    const std::uint64_t top =
        largest_lily >> (std::min<std::uint64_t>(size, longest_chain - 10) - 1);
    Values wanted = chain_from(random.between(top / 2 + 1, top), {2}, random);
    for (std::uint64_t small = 1; wanted.size() < size; ++small) wanted.push_back(small);
    return filled(wanted, size, 1, random);
}

Input middle_chain(std::size_t size, Random& random) {
    const std::uint64_t skipped =
        (longest_chain - std::min<std::uint64_t>(size, longest_chain)) / 2;
    return filled(chain_from(std::uint64_t{1} << skipped, {2}, random), size, longest_chain,
                  random);
}

Input spread_chain(std::size_t size, Random& random) {
    Values chain = chain_from(1, {2}, random);
    random.shuffle(chain);
    chain.resize(std::min(chain.size(), size - size / 3));
    return filled(chain, size, longest_chain, random);
}

Input many_chains(std::size_t size, Random& random) {
    Values wanted;
    const std::size_t length = size / 2 + 1;
    for (std::uint64_t odd = 1; wanted.size() < size; odd += 2) {
        Values chain = chain_from(odd, {2}, random);
        chain.resize(std::min(chain.size(), length));
        wanted.insert(wanted.end(), chain.begin(), chain.end());
    }
    return filled(wanted, size, 1, random);
}

Input smooth(std::size_t size, Random& random) {
    Values wanted;
    for (const std::uint64_t odd : chain_from(1, {3}, random)) {
        const Values chain = chain_from(odd, {2}, random);
        wanted.insert(wanted.end(), chain.begin(), chain.end());
    }
    random.shuffle(wanted);
    return filled(wanted, size, longest_chain, random);
}

Input tens(std::size_t size, Random& random) {
    Values chain{largest_lily};
    while (chain.back() > 1) chain.push_back(chain.back() / (chain.size() % 2 == 0 ? 5 : 2));
    return filled(chain, size, longest_chain, random);
}

Input below_powers(std::size_t size, Random& random) {
    Values wanted;
    for (std::uint64_t bits = longest_chain - 1; bits > 0; --bits) {
        wanted.push_back(std::uint64_t{1} << bits);
        wanted.push_back(wanted.back() - 1);
    }
    return filled(wanted, size, longest_chain, random);
}

constexpr auto shapes = std::to_array<tasks::TypedShape<Input>>({
    {"spread-chain", "Powers of two, among other lilies of every width", spread_chain},
    {"chain", "The powers of two from 1, before any others", low_chain<2>},
    {"middle-chain", "Powers of two on both sides of 32 bits", middle_chain},
    {"high-chain", "A doubling chain that ends near 10^18, after any others", high_chain},
    {"sparse-chain", "The powers of four, which span the range in 30 lilies", low_chain<4>},
    {"odd-chain", "The powers of three", low_chain<3>},
    {"mixed-chain", "A chain with factors 2, 3 and 5", low_chain<2, 2, 2, 3, 3, 5>},
    {"many-chains", "Doubling chains from 1, 3, 5 and on, interleaved", many_chains},
    {"smooth", "Products of twos and threes, with very many divisor pairs", smooth},
    {"tens", "A chain down from 10^18 itself", tens},
    {"below-powers", "Large powers of two and the numbers just below, which floats confuse",
     below_powers},
    {"consecutive", "1 to n", consecutive},
    {"random", "Uniform values, which hardly ever divide each other", uniform},
});

}  // namespace

std::span<const tasks::TypedShape<Input>> all_shapes() { return shapes; }

Input tiny_input(std::size_t size, Random& random) {
    const Values factors{2, 2, 2, 3, 5};
    std::uint64_t largest_first = largest_lily;
    for (std::size_t lily = 1; lily < size; ++lily) largest_first /= factors.back();
    largest_first = random.below(2) == 0 ? 4 : largest_first >> random.below(longest_chain);
    Values lilies{random.between(1, std::max<std::uint64_t>(largest_first, 1))};
    while (lilies.size() < size) {
        const bool divides = random.below(8) > 0;
        lilies.push_back(divides ? lilies.back() * random.pick(factors) : lilies.back() + 1);
    }
    return {lilies};
}

tasks::Plan suite_plan() {
    tasks::Plan plan;
    for (const std::size_t size : {small_size, statement_size}) {
        std::vector<GeneratorCall> tests{
            {"random", 1, size}, {"high-chain", 2, size}, {"high-chain", 5, size}};
        if (size > longest_chain) {
            tests.insert(tests.end(), {{"chain", longest_chain, 1}, {"spread-chain", 129, 1}});
        }
        for (const auto& shape : shapes) {
            tests.push_back({shape.name, size, size + tests.size()});
        }
        plan.push_back(tests);
    }
    return plan;
}

}  // namespace trojka::hop::detail
