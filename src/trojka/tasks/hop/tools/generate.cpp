// The named shapes of input, and the suite that is made of them.
#include <algorithm>
#include <array>
#include <bit>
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

/// Takes whole chains in random order, for as long as there is room.
Input of_chains(std::vector<Values> chains, std::size_t size, Random& random) {
    random.shuffle(chains);
    Values wanted;
    for (const Values& chain : chains) wanted.insert(wanted.end(), chain.begin(), chain.end());
    return filled(wanted, size, longest_chain, random);
}

/// Gives 2^power + offset and its doubles, from about 2^first to about 2^last.
Values chain_beside(int power, int offset, int first, int last) {
    const auto start = static_cast<std::uint64_t>((std::int64_t{1} << power) + offset);
    Values chain;
    for (int bits = std::max(first, power); bits <= last; ++bits)
        chain.push_back(start << (bits - power));
    return chain;
}

// These chains catch a program that computes levels from a logarithm, which goes wrong where a
// chain crosses from rounding down to rounding up. With a constant such as 0.693148 that crossing
// moves with the exponent, so one long chain for each magnitude of offset reaches it.
template <int side>
Input beside_powers(std::size_t size, Random& random) {
    std::vector<Values> chains;
    for (int power = 4; power <= 38; ++power) chains.push_back(chain_beside(power, side, 27, 56));
    return of_chains(chains, size, random);
}

// If a program's logarithm has exact constants, only one or two offsets from a power of two cross
// its rounding. They are a few units in the type's last place, and depend on the program's formula,
// so this shape has every small offset.
template <int precision>
Input rounding_edges(std::size_t size, Random& random) {
    std::vector<Values> chains;
    for (int offset = -39; offset <= 39; ++offset) {
        if (offset == 0) continue;
        const int spare = std::countr_zero(static_cast<unsigned>(offset));
        chains.push_back(chain_beside(precision - spare, offset / (1 << spare), 0,
                                      std::min(precision + 11, 59)));
    }
    return of_chains(chains, size, random);
}

// A program that adds an epsilon to its logarithm only moves the crossing, from 2^52 to 2^(52 -
// epsilon). Two terms of the series for that power, in integers, come within 1 of it.
Input epsilon_edges(std::size_t size, Random& random) {
    constexpr std::uint64_t scaled_log_two = 3'121'657'384'082'680;  // 2^52 ln 2
    std::vector<Values> chains;
    const auto add = [&](std::uint64_t first) {
        chains.push_back({first, 2 * first, 4 * first, 8 * first, 16 * first});
    };
    for (std::uint64_t inverse = 100'000; inverse <= 10'000'000'000'000; inverse *= 10) {
        const std::uint64_t linear = scaled_log_two / inverse;
        const std::uint64_t edge =
            (std::uint64_t{1} << 52U) - linear - 1 + linear * 693'147 / 2'000'000 / inverse;
        for (std::uint64_t first = edge - 29; first <= edge + 9; first += 2) add(first);
        for (const std::uint64_t first : {edge / 16 - 1, edge / 16}) add(first);
    }
    return of_chains(chains, size, random);
}

std::uint64_t prime_from(std::uint64_t number) {
    for (std::uint64_t divisor = 2; divisor * divisor <= number; ++divisor) {
        if (number % divisor == 0) return prime_from(number + 1);
    }
    return number;
}

/// Makes chains that step by four large primes, with doublings before and after. If a program
/// treats two of the primes as one step, the doublings complete a run of four hops.
Input prime_steps(std::size_t size, Random& random) {
    Values wanted;
    for (std::uint64_t width = 27; wanted.size() < std::min(size, statement_size);
         width = random.between(3, 27)) {
        Values chain{1};
        const auto step = [&](std::uint64_t factor, std::uint64_t room) {
            if (chain.back() <= room / factor) chain.push_back(chain.back() * factor);
        };
        for (auto twos = wanted.empty() ? 0 : random.below(4); twos > 0; --twos)
            step(2, largest_lily);
        const std::uint64_t least = std::uint64_t{1} << (width - 1);
        for (int prime = 0; prime < 4; ++prime)
            step(prime_from(least + random.below(least)), largest_lily / 4);
        for (int twos = 0; twos < 4; ++twos) step(2, largest_lily);
        wanted.insert(wanted.end(), chain.begin(), chain.end());
    }
    return filled(wanted, size, longest_chain, random);
}

Input crowded(std::size_t size, Random& random) {
    Values wanted = chain_from(1, {2}, random);
    wanted.erase(wanted.begin(),
                 wanted.end() - static_cast<int>(std::min(size / 2 + 1, longest_chain)));
    const std::uint64_t gap =
        wanted[wanted.size() - 1 - std::min<std::size_t>(wanted.size() / 2, 5)];
    for (std::uint64_t next = gap + 1; wanted.size() < size; ++next) wanted.push_back(next);
    return filled(wanted, size, 1, random);
}

/// Lilies that grow by less than double catch a program that splits them into at most 64 groups.
/// The divisors of 10^18 add many chains that reach the last group.
Input ladders(std::size_t size, Random& random) {
    Values wanted;
    for (const std::uint64_t tenths : {19U, 18U, 17U, 16U, 15U}) {
        // The last term keeps each step at its ratio even when a program rounds it to a double.
        for (std::uint64_t rung = 1; rung <= largest_lily;
             rung += (rung * (tenths - 10) + 9) / 10 + (rung >> 40U))
            wanted.push_back(rung);
    }
    for (std::uint64_t power = largest_lily; power > 0; power /= 10) {
        for (const std::uint64_t divisor : {1U, 2U, 4U, 8U, 5U, 25U, 125U}) {
            if (power % divisor == 0) wanted.push_back(power / divisor);
        }
    }
    return filled(wanted, size, longest_chain, random);
}

/// Each step multiplies by 2^k + 1, so the chain's lilies are odd and need all their bits. Their
/// doubles fill the gaps between them, so that the input has lilies of every bit width.
Input wide_chain(std::size_t size, Random& random) {
    Values wanted;
    for (const std::uint64_t odd : chain_from(1, {3, 5, 5, 9, 17}, random)) {
        while (!wanted.empty() && wanted.back() <= odd / 4) wanted.push_back(2 * wanted.back());
        wanted.push_back(odd);
    }
    while (wanted.back() <= largest_lily / 2) wanted.push_back(2 * wanted.back());
    return filled(wanted, size, 1, random);
}

/// Makes a short chain, then many decoys, then a second chain. The decoys divide the second chain's
/// lilies but not each other. So the divisor that ends the longest chain is neither among a lily's
/// nearest divisors nor among its first.
Input decoys(std::size_t size, Random& random) {
    const Values primes{3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41};
    const auto product_of = [&](unsigned chosen) {
        std::uint64_t product = 1;
        for (std::size_t index = 0; index < primes.size(); ++index)
            product *= (chosen >> index & 1U) == 0 ? 1 : primes[index];
        return product;
    };
    constexpr unsigned all = (1U << 12U) - 1;
    Values halves;
    for (unsigned chosen = 0; chosen < all; ++chosen) {
        if (std::popcount(chosen) == 6) halves.push_back(product_of(chosen));
    }
    random.shuffle(halves);
    Values wanted = chain_from(1, {2}, random);
    wanted.resize(size > 40 ? 8 : 4);
    const Values last = chain_from(wanted.back() * product_of(all), {2}, random);
    wanted.insert(wanted.end(), last.begin(), last.begin() + 5);
    wanted.insert(wanted.end(), halves.begin(), halves.end());
    return filled(wanted, size, 1, random);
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
    {"prime-steps", "Chains that step by large primes, of every magnitude", prime_steps},
    {"under-powers", "Doubling chains that stay just below the powers of two", beside_powers<-1>},
    {"over-powers", "Doubling chains that stay just above them", beside_powers<1>},
    {"double-edges", "Doubling chains on which a logarithm in doubles slips", rounding_edges<52>},
    {"float-edges", "The same for floats", rounding_edges<24>},
    {"epsilon-edges", "The same for a logarithm with 1e-5 to 1e-13 added", epsilon_edges},
    {"crowded", "A doubling chain, with all other lilies between two of its own", crowded},
    {"ladders", "Lilies that grow by less than double, and make over 64 groups", ladders},
    {"wide-chain", "A chain of odd lilies too wide for floats, with their doubles", wide_chain},
    {"decoys", "Two chains, with up to 924 shallow divisors between them", decoys},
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

// A small test holds few chains, so its seed was chosen to catch a known wrong program. A large
// test has only as many lilies as its shape needs, which keeps judging quick.
Plan suite_plan() {
    std::vector<GeneratorCall> small{
        {"random", 1, 30},        {"high-chain", 2, 30},      {"high-chain", 5, 30},
        {"spread-chain", 30, 2},  {"chain", 30, 42},          {"middle-chain", 30, 43},
        {"high-chain", 30, 44},   {"odd-chain", 30, 46},      {"mixed-chain", 30, 47},
        {"many-chains", 30, 48},  {"smooth", 30, 1},          {"tens", 30, 50},
        {"below-powers", 30, 51}, {"consecutive", 30, 52},    {"prime-steps", 30, 6},
        {"under-powers", 30, 6},  {"epsilon-edges", 30, 661}, {"double-edges", 30, 2},
        {"double-edges", 30, 3},  {"double-edges", 30, 24},   {"double-edges", 30, 25},
        {"float-edges", 30, 2},   {"crowded", 30, 59},        {"decoys", 30, 1}};
    std::vector<GeneratorCall> large{{"random", 1, 1000},
                                     {"high-chain", 2, 1000},
                                     {"high-chain", 5, 1000},
                                     {"chain", 60, 1},
                                     {"spread-chain", 129, 1},
                                     {"wide-chain", 60, 1},
                                     {"spread-chain", 1000, 1006},
                                     {"chain", 1000, 1007},
                                     {"middle-chain", 300, 1008},
                                     {"high-chain", 1000, 1009},
                                     {"sparse-chain", 60, 1010},
                                     {"odd-chain", 200, 1011},
                                     {"mixed-chain", 60, 1012},
                                     {"many-chains", 1000, 1013},
                                     {"smooth", 1000, 1014},
                                     {"tens", 300, 1015},
                                     {"below-powers", 300, 1016},
                                     {"consecutive", 1000, 1017},
                                     {"random", 1000, 1018},
                                     {"prime-steps", 400, 1019},
                                     {"under-powers", 1000, 1020},
                                     {"over-powers", 1000, 1021},
                                     {"double-edges", 1000, 1022},
                                     {"float-edges", 1000, 1023},
                                     {"crowded", 1000, 1024},
                                     {"ladders", 560, 1025},
                                     {"wide-chain", 60, 1026},
                                     {"epsilon-edges", 990, 1},
                                     {"decoys", 937, 1}};
    return {small, large};
}

}  // namespace trojka::hop::detail
